import { categoryDrawing } from './drawings/categories.ts';
import { fittingDrawing } from './drawings/fittings.ts';
import { goodsDrawing } from './drawings/goods.ts';
import { plainWords } from './drawings/plain-words.ts';

/**
 * The drawing shown for a product that has no photo. The first noun of the name decides, so
 * `Braço para Chuveiro` is no shower. A wrong drawing misleads a buyer, so a name in doubt gets
 * its category's drawing or a plain box.
 */
export function productIllustration(name: string, categoryName: string | null): string {
  const words = plainWords(name);
  return pathOf(
    goodsDrawing(words) ??
      fittingDrawing(words) ??
      categoryDrawing(categoryName ?? '') ??
      'produto',
  );
}

export function categoryIllustration(name: string): string {
  return pathOf(categoryDrawing(name) ?? 'categoria-geral');
}

function pathOf(drawing: string): string {
  return `/ilustracoes/${drawing}.svg`;
}
