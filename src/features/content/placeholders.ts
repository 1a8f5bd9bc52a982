const PLACEHOLDER = /\{\{(\w+)\}\}/g;

export type Values = Readonly<Record<string, string>>;

function valueOf(values: Values, key: string): string | undefined {
  return Object.hasOwn(values, key) ? values[key]?.trim() : undefined;
}

/** A line such as `- Telefone: {{contact_phone}}` says nothing while the setting is blank. */
export function withoutBlankLines(markdown: string, values: Values): string {
  const isBlank = ([, key = '']: RegExpExecArray) => valueOf(values, key) === '';
  return markdown
    .split('\n')
    .filter((line) => ![...line.matchAll(PLACEHOLDER)].some(isBlank))
    .join('\n');
}

/** An unknown key stays as typed, so that its author sees the slip. */
export function fillPlaceholders(text: string, values: Values): string {
  return text.replace(PLACEHOLDER, (typed, key: string) => valueOf(values, key) ?? typed);
}
