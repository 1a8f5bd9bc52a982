const SENDER = '(?:[^:]{1,60}: ?)?';
/** `[7:43 da manhã, 25/12/2026] Zé:` as it is copied, and `25/12/26 07:43 - Zé:` as it is exported. */
const CHAT_HEADER = new RegExp(
  String.raw`^\[(?=[^\]]*\d[:h/]\d\d)[^\]]{4,50}\] ?${SENDER}|^(?:[\d/.]{3,10},? (?:às )?)?\d\d?:\d\d[^-]{0,24} - ${SENDER}`,
);
const BULLET = /^(?:\d+\ufe0f?\u20e3|[^\p{L}\d½~]+|~(?!.*~)|\d{1,3}[.)º°] |\d{1,3}\)|[a-z]\) )+/u;
const STRUCK = /~+[^~]+~+|(?:.\u0336)+/gu;
/** `Bom dia, Carlos!` and `seu Carlos`: the capital tells a person from a product. */
const PERSON =
  /(?<=^(?:[Oo]i|[Oo]l[aá]|[Bb]o[ma] \p{L}+),? )\p{Lu}\p{Ll}+(?=[,!]|$| tudo)|\b(?:[Ss]eu|[Ss]ra?\.?|[Dd]ona) \p{Lu}\p{Ll}+/gu;
/** A greeting, and whatever leads from it to `preciso de 10 sacos`. */
const PREAMBLE =
  /^(?:oi|ol[aá]|opa|fala|bo[ma])[ ,!]\D*\b(?:precis\p{L}+|mand[ae]r?|quer(?:o|ia)|separar?|traz)(?: de)? (?=\d)/iu;
/** They say nothing of which product it is. */
const REMARK =
  /[ ,(-]+(?:pode ser )?(?:(?:de )?qualquer (?:marca|uma?)|(?:d?[oa] )?mais (?:barat[oa]|em conta)|d[oa] (?:bom|boa)|se tiver|(?:pra|para) (?:hoje|amanh[aã]|a obra|obra))\b\)?/giu;
/** What sand or cement is for does not change it, as it would a paint or a tap. */
const PURPOSE =
  /(?<=\b(?:cimento|areia|brita|pedra|ferro|vergalh|bloco|tijolo|t[aá]bua|arame|prego).*) (?:pra|para|pro|p\/) ?(?:[ao] |fazer (?:[ao] )?)?(?:laje|muro|alicerce|funda[cç][aã]o|sapata|viga|coluna|cal[cç]ada|reboco|contrapiso|caixaria)s?$/iu;

/** Lines about something other than goods. */
const ASIDES = [
  /^\D*:[*_]*$/,
  /^(?:m[ií]dia|imagem|[aá]udio|figurinha|v[ií]deo) (?:ocult|omitid)|^mensagem apagada/i,
  /^(?:entregar? (?:na|no|em)|endere[cç]o|rua|av|avenida|meu (?:zap|n[uú]mero|telefone))\b/i,
  /^segue (?:a |o )?(?:lista|pedido)[^\d:]*$/i,
  /^(?:quanto (?:fica|d[aá]|deu)|aceita|qual o (?:total|frete|prazo))(?!\p{L})\D*$/iu,
];

const SECOND_THOUGHTS =
  /[❌🚫✖]|(?<!\p{L})(?:n[aã]o|cancel\p{L}*|esquece|desconsider\p{L}*|j[aá] (?:tenho|tem|temos|comprei|peguei|veio|foi)|sobr(?:as?|ou|aram)|devol\p{L}+|troca(?:r|r? por)?|na verdade|ali[aá]s|corrigindo|corre[cç][aã]o|mentira|errei|digo|ops|(?:em|ao in) ?v[eé][zs]|tira(?:r| [oa]s?| \d+))(?!\p{L})(?! (?:estrutural|tecido|esquece))/iu;

/** `muda o cimento pra 15` and `a cal é só 5`. A `muda de grama` is a plant. */
const NEW_AMOUNT =
  /(?<!\p{L})(?:(?:mud|alter|aument|diminu)[aei]r? (?:[oa]s? |pra |para )|(?:[eé]|s[aã]o) (?:s[oó] |apenas )\d|(?:é|são) \d+$)/iu;

/** A line of a chat without its time and sender. */
export function withoutChatHeader(line: string): string {
  return line.replace(/[\u200e\u200f\ufeff]|<Mensagem editada>/g, '').replace(CHAT_HEADER, '');
}

export function withoutBullet(line: string): string {
  return line.replace(BULLET, '');
}

/** The part of a line that may ask for goods. Empty for an address, what is struck through and the like. */
export function requestIn(line: string): string {
  const request = withoutBullet(line.replace(STRUCK, ' ').trim()).replace(PREAMBLE, '');
  if (ASIDES.some((aside) => aside.test(request))) return '';
  return request
    .replace(PERSON, '')
    .replace(/[*_]+(?!\d)/g, '')
    .trim();
}

export function withoutRemarks(search: string): string {
  return search.replace(REMARK, '').replace(PURPOSE, '');
}

/** `cancela a cal`, `já comprei`, or words struck through beside others that are not. */
export function hasSecondThoughts(line: string): boolean {
  const struck = line.match(STRUCK)?.join('') ?? '';
  return (
    SECOND_THOUGHTS.test(line.replace(/n[aã]o esque[cç]\p{L}+/iu, '')) ||
    NEW_AMOUNT.test(line) ||
    /\p{L}{3}/u.test(struck)
  );
}
