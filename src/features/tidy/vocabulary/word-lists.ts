import { fold } from '#lib/text.ts';

export function wordsIn(list: string): string[] {
  return list.split(/\s+/).filter(Boolean);
}

export function foldedSet(list: string): ReadonlySet<string> {
  return new Set(wordsIn(fold(list)));
}

/** The words of each entry of a list whose entries end at a semicolon or with the line. */
export function entriesIn(list: string): string[][] {
  return list
    .split(/[;\n]/)
    .map(wordsIn)
    .filter((words) => words.length > 0);
}
