import { categoryDrawing } from './drawings/categories.ts';
import { colouredName, hasColours } from './drawings/colouring.ts';
import { fittingDrawing } from './drawings/fittings.ts';
import { goodsDrawing } from './drawings/goods.ts';
import { paintCanDrawing } from './drawings/paint-cans.ts';
import { plainWords } from './drawings/plain-words.ts';
import { traitsOf } from './traits/traits-of.ts';

/**
 * The drawing shown for a product that has no photo. The first noun of the name decides, so
 * `Braço para Chuveiro` is no shower. A wrong drawing misleads a buyer, so a name in doubt gets
 * its category's drawing or a plain box. Goods that come in colours are drawn in the one named.
 */
export function productIllustration(name: string, categoryName: string | null): string {
  const words = plainWords(name);
  const goods = goodsDrawing(words) ?? paintCanDrawing(words);
  if (goods) return pathOf(hasColours(goods) ? colouredName(goods, traitsOf(name).shade) : goods);
  return pathOf(fittingDrawing(words) ?? categoryDrawing(categoryName ?? '') ?? 'produto');
}

/** The drawing of a department, or of the goods that a category is named after, as in `Lixas`. */
export function ownCategoryIllustration(name: string): string | undefined {
  const words = plainWords(name);
  const drawing =
    categoryDrawing(name) ?? goodsDrawing(words.replace(/s\b/g, '')) ?? goodsDrawing(words);
  return drawing && pathOf(drawing);
}

export function categoryIllustration(name: string): string {
  return pathOf(categoryDrawing(name) ?? 'categoria-geral');
}

function pathOf(drawing: string): string {
  return `/ilustracoes/${drawing}.svg`;
}
