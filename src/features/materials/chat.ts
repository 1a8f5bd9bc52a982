const CHAT_HEADER = /^\[?\d\d?[/:]\d\d[\d/:, ]{4,}(?:\]| -) [^:]{1,60}: ?/;
const BULLET = /^(?:\d+\ufe0f?\u20e3|[^\p{L}\d½]+|\d{1,3}[.)] )+/u;
/** `Bom dia, Carlos!` and `seu Carlos`: the capital tells a person from a product. */
const PERSON =
  /(?<=^(?:[Oo]i|[Oo]l[aá]|[Bb]o[ma] \p{L}+),? )\p{Lu}\p{Ll}+(?=[,!]|$| tudo)|\b(?:[Ss]eu|[Ss]ra?\.?|[Dd]ona) \p{Lu}\p{Ll}+/gu;
/** A greeting, and whatever leads from it to `preciso de 10 sacos`. */
const PREAMBLE =
  /^(?:oi|ol[aá]|opa|fala|bo[ma])[ ,!]\D*\b(?:precis\p{L}+|mand[ae]r?|quer(?:o|ia)|separar?|traz)(?: de)? (?=\d)/iu;

/** Lines about something other than goods. */
const ASIDES = [
  /^\D*:[*_]*$/,
  /^(?:m[ií]dia|imagem|[aá]udio|figurinha|v[ií]deo) (?:ocult|omitid)|^mensagem apagada/i,
  /^(?:entregar? (?:na|no|em)|endere[cç]o|rua|av|avenida|meu (?:zap|n[uú]mero|telefone))\b/i,
  /^segue (?:a |o )?(?:lista|pedido)[^\d:]*$/i,
  /^(?:quanto (?:fica|d[aá]|deu)|aceita|qual o (?:total|frete|prazo))(?!\p{L})\D*$/iu,
];

/** A line of a chat without its time, sender and bullet. */
export function withoutChatMarks(line: string): string {
  return line.replace(CHAT_HEADER, '').replace(BULLET, '');
}

/** The part of a line that may ask for goods. Empty for a heading, an address and the like. */
export function requestIn(line: string): string {
  const request = line.replace(PREAMBLE, '');
  return ASIDES.some((aside) => aside.test(request)) ? '' : request.replace(PERSON, '').trim();
}
