import { fold } from '#lib/text.ts';
import type { ProductNames } from './shown-name.ts';

/** Its words and numbers, without the case, accents, spacing and marks that ERPs keep changing. */
function substanceOf(name: string): string {
  return (fold(name).match(/\p{L}+|\d+(?:[.,/]\d+)*/gu) ?? []).join(' ');
}

/**
 * A readable name was written for one imported name. When that becomes another (25 mm to 32 mm),
 * the old readable one would misdescribe the goods, so it goes unless it is given again.
 */
export function decideDisplayName(
  stored: ProductNames | null,
  name: string,
  given: string | null | undefined,
): string | null {
  if (given !== undefined) return given?.trim() || null;
  if (!stored?.displayName) return null;
  const isSame = name === stored.name || substanceOf(name) === substanceOf(stored.name);
  return isSame ? stored.displayName : null;
}
