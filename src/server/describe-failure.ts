import { SetupError } from './setup-error.ts';

/** Where Postgres, Node and Auth.js say what failed without saying with which values. */
const NAMING_FIELDS = ['code', 'type', 'table', 'column', 'constraint'];

/** The ways in which a message repeats its input, in the order in which they are cut out. */
const ECHOES = [
  // From the first quote to the last, since the value may hold quotes of its own.
  /["'`“«].*["'`”»]/gs,
  /\n.*/gs,
  // What follows a colon, unless it is an HTTP status.
  /(?<=: )(?!\d{3}$).*/g,
  // E-mail addresses, paths, and numbers: phones, documents, CEPs, IPv4 and IPv6.
  /\S*(?:[@/]|\d{4}|\d[.-]\d|:\S)\S*/g,
];

/** Longer than any sentence a library writes, and a bound on the work that the patterns do. */
const MOST_CHARACTERS = 300;

function withoutEchoes(message: string): string {
  // The quote closes one that the cut leaves open.
  const kept = message.length > MOST_CHARACTERS ? `${message.slice(0, MOST_CHARACTERS)}"` : message;
  return ECHOES.reduce((text, echo) => text.replace(echo, '…'), kept);
}

/** A stack begins with the message, which may have any number of lines. */
function framesOf({ stack = '', message }: Error): string {
  const lines = stack.replace(message, '').split('\n');
  return lines.filter((line) => line.startsWith('    at ')).join('\n');
}

/** What may be logged of an error, whose message can quote whatever a customer sent. */
export function describeFailure(error: Error): Record<string, string> {
  const names = NAMING_FIELDS.flatMap((field) => {
    const value: unknown = Reflect.get(error, field);
    return typeof value === 'string' ? [[field, value] as const] : [];
  });
  return {
    error: error.name,
    message: error instanceof SetupError ? error.message : withoutEchoes(error.message),
    ...Object.fromEntries(names),
    stack: framesOf(error),
  };
}
