import { colourWords } from '#features/search/vocabulary/colours.ts';
import type { ReadProduct } from '../read-product.ts';

const FEWEST_COLOURS = 4;
const WORDS_AFTER_A_COLOUR = 3;

/**
 * The stems that follow many colours in these names. `Folha` follows only `Verde`, and is part of
 * a shade; `Tradicional` follows them all, and names a line of products.
 */
export function lineWordsIn(paints: readonly ReadProduct[]): Set<string> {
  const pairs = paints.flatMap(({ words }) => {
    const at = words.findIndex(({ written }) => colourWords.has(written));
    const following = at < 0 ? [] : words.slice(at + 1, at + 1 + WORDS_AFTER_A_COLOUR);
    return following.map(({ text }) => ({ stem: text, colour: words[at]?.text }));
  });
  const lines = [...Map.groupBy(pairs, ({ stem }) => stem)].filter(
    ([, uses]) => new Set(uses.map(({ colour }) => colour)).size >= FEWEST_COLOURS,
  );
  return new Set(lines.map(([stem]) => stem));
}
