const entities: Readonly<Record<string, string>> = { amp: '&', quot: '"', apos: "'", nbsp: ' ' };

/** Written for the staff. The product may not be meant for the window at all. */
const STAFF_NOTE =
  /[[(]?\s*\b(?:n[aã]o (?:comprar|usar|vender|utilizar)|inativo|excluir|duplicado)\b\s*[\])]?/giu;

const marks: readonly (readonly [RegExp, string])[] = [
  [/#+(?:\p{L}+#+)+|#+promo\p{L}*|#+(?![#\d])/giu, ' '],
  [/(?<=\d)\*(?=\d)/g, 'x'],
  [/\*+%+|[*!@§~^|¨_]+/g, ' '],
  [/(?<![\d\s])\s*%|^[\s.,;:+=%-]+(?![\d.,])|(?<=\s)\+\s*$/g, ' '],
];

export interface UnmarkedName {
  text: string;
  hadMarks: boolean;
  hadStaffNote: boolean;
}

/** Without what an ERP's users add for themselves: `**`, `!`, `#PROMO#`, `(NÃO COMPRAR)`. */
export function dropMarks(name: string): UnmarkedName {
  const plain = name
    .normalize('NFC')
    .replace(
      /&(amp|quot|apos|nbsp);/gi,
      (all, entity: string) => entities[entity.toLowerCase()] ?? all,
    );
  const withoutNote = plain.replace(STAFF_NOTE, ' ');
  const text = marks.reduce((rest, [mark, by]) => rest.replace(mark, by), withoutNote);
  return {
    text,
    hadMarks: text !== name || /[[\]]/.test(text),
    hadStaffNote: withoutNote !== plain,
  };
}
