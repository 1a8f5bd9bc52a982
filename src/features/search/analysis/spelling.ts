/** Applied in order. */
const sounds: readonly (readonly [RegExp, string])[] = [
  [/ph/g, 'f'],
  [/[cs]h/g, 'x'],
  [/lh/g, 'li'],
  [/h/g, ''],
  [/y/g, 'i'],
  [/w/g, 'v'],
  [/[sx]?c(?=[ei])|z/g, 's'],
  [/g(?=[ei])/g, 'j'],
  [/qu(?=[ei])|[qk]/g, 'c'],
  [/m(?![aeiou])/g, 'n'],
  [/l(?![aeiou])/g, 'u'],
  [/(?<=e)i(?=[rxj])|(?<=a)i(?=x)|(?<=o)u/g, ''],
  [/e/g, 'i'],
  [/o/g, 'u'],
  [/(.)\1+/g, '$1'],
];

/** How a folded word sounds in Brazil: `catalizador` and `catalisador` give the same. */
export function soundOf(word: string): string {
  return sounds.reduce((text, [letters, sound]) => text.replace(letters, sound), word);
}

/** The letters to add, drop, change or swap with a neighbour to turn one text into the other. */
export function editDistance(first: string, second: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: second.length + 1 }, (_, column) => column);
  const at = (row: number[], column: number): number => row[column] ?? Infinity;

  for (let line = 1; line <= first.length; line++) {
    const row = [line];
    for (let column = 1; column <= second.length; column++) {
      const isSwap =
        first[line - 1] === second[column - 2] && first[line - 2] === second[column - 1];
      row[column] = Math.min(
        at(last, column) + 1,
        at(row, column - 1) + 1,
        at(last, column - 1) + (first[line - 1] === second[column - 1] ? 0 : 1),
        isSwap ? at(beforeLast, column - 2) + 1 : Infinity,
      );
    }
    [beforeLast, last] = [last, row];
  }
  return at(last, second.length);
}
