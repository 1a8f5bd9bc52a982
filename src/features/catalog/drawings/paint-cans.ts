import { colourWords } from '#features/search/vocabulary/colours.ts';

const VOLUME = /\d ?(ml|l|lts?|litros?)\b/;
const LARGE_CAN = /\b1[5-8] ?(l|lts?|litros)\b/;
const PAINT_KIND = /^(acrilic[oa]|epoxi|primer|fundo|laca|stain|piso|telha)$/;

/**
 * A paint shop leaves out the word `tinta`: `Acrílico Fosco 18L`, `Azul Noite 900ml`, or the
 * same after a maker's code. Reads `plainWords`.
 */
export function paintCanDrawing(words: string): string | undefined {
  const [head = ''] = words.replace(/^[a-z]{1,3}\d+ /, '').split(' ', 1);
  if (!VOLUME.test(words) || !(PAINT_KIND.test(head) || colourWords.has(head))) return undefined;
  if (/\b(spray|aerossol)\b/.test(words)) return 'spray';
  return LARGE_CAN.test(words) ? 'lata-de-tinta' : 'tinta';
}
