import { makers } from '#features/tidy/vocabulary/makers.ts';
import { onFirstUse } from '#lib/on-first-use.ts';
import { fold } from '#lib/text.ts';

/** Leaves out those marked as also being a word or a colour, and 3M, which is also a length. */
const knownMakers = onFirstUse(() => {
  const names = fold(Object.values(makers).join(','))
    .split(/[,()]/)
    .map((name) => name.trim())
    .filter((name) => /^[a-z].*[^?]$/.test(name));
  const spellings = names.toSorted((a, b) => b.length - a.length).map((n) => n.replace(/\W/g, '.'));
  return new RegExp(String.raw`\b(?:${spellings.join('|')})\b`, 'g');
});

/** Takes a folded text. */
export function makersIn(text: string): ReadonlySet<string> {
  return new Set(text.match(knownMakers()));
}

/** Takes a folded name. */
export function withoutMakers(name: string, brand: string | null): string {
  const unbranded = brand ? name.replace(` ${fold(brand)}`, ' ') : name;
  return unbranded.replace(knownMakers(), ' ');
}
