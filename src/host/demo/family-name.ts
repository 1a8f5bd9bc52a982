import { traitsOf } from '#features/catalog/traits/traits-of.ts';

/** A choice with the unit or the code that is written against it. */
const CHOICE = /([^\s{]*)\{([^}]*)\}([^\s{]*)/;
/** Where an option was taken out, with the words that only spoke of it. */
const GAP =
  / (?:(?:Grão|Nº|Tamanho|Curva|Altura|de|com|(?:\S+ )?x) )?§(?: x \S+| (?:Peças|Unidades|Dentes|Degraus|Disjuntores|Folhas|Libras|Micras))?/g;
const CAN = /(?<=^(?:Tinta|Esmalte|Verniz).*) [\d,]+(?:L|ml)$/;

/** Sizes and colours are options of one thing. An angle, or any other word, makes another thing. */
function areOptions(kind: string, choices: readonly string[]): boolean {
  const isSize = (choice: string): boolean => /^(\d[^°]*|M\d.*|PN \d+|[A-Z]{1,3})$/.test(choice);
  const coloured = choices.filter((choice) => traitsOf(`${kind} ${choice}`).shade !== null);
  return choices.every(isSize) || coloured.length > choices.length / 2;
}

/** What the product named `name` and its other sizes and colours in a line are called together. */
export function familyNameOf(pattern: string, name: string): string {
  const [whole, before = '', list = '', after = ''] = CHOICE.exec(pattern) ?? [];
  if (!whole) return pattern.replace(GAP, '').replace(CAN, '');

  const choices = list.split('|').map((choice) => choice.split('*')[0] ?? '');
  const [own = ''] = choices
    .map((choice) => before + choice + after)
    .filter((text) => ` ${name} `.includes(` ${text} `))
    .toSorted((first, second) => second.length - first.length);
  const isOption = areOptions(name.split(' ')[0] ?? '', choices);
  return familyNameOf(pattern.replace(whole, isOption ? '§' : own), name);
}
