import { isMeasured } from '#lib/units.ts';
import type { ListLine } from './read-list.ts';
import { quantityFirst } from './read-quantity.ts';

const LAST_MEASURE = /^(.+) (\d+(?:[.,]\d+)? ?\p{L}[\p{L}\p{N} ]*)\.?$/u;
const CONTENT =
  /(?:^| )(?:de |com |c\/ ?)?(\d+(?:[.,]\d+)? ?(?:kg|quilos|m|mts?|metros|l|lts?|litros))(?: de)?(?= |$)/i;

/** `1 rolo de lã` is a roller and `1 rolo de fio` is cable: only the catalogue can tell. */
export function withPackageAsThing(line: ListLine): ListLine | null {
  const { asked, packageWord, search } = line;
  if (!asked || !packageWord || asked.unit === 'PAR') return null;
  return { ...line, asked: { ...asked, unit: null }, search: `${packageWord} ${search}` };
}

/** `areia média 3 metros` read as a quantity, for when no product has that size. */
function withMeasureAsQuantity(line: ListLine): ListLine | null {
  const [, name, tail] = LAST_MEASURE.exec(line.search) ?? [];
  const reading = name && tail ? quantityFirst(tail) : null;
  if (!name || !reading?.asked || reading.search || !isMeasured(reading.asked.unit ?? ''))
    return null;
  return { ...line, asked: reading.asked, search: name };
}

/** `10 sacos de cimento de 50kg` is 500 kg, in a shop that sells it by the kg. */
function withContentMultiplied(line: ListLine): ListLine | null {
  const content = quantityFirst(CONTENT.exec(line.search)?.[1] ?? '')?.asked;
  if (!line.asked || !content || isMeasured(line.asked.unit ?? '')) return null;
  const asked = { amount: line.asked.amount * content.amount, unit: content.unit };
  return { ...line, asked, search: line.search.replace(CONTENT, '').trim() };
}

/** The line as it reads if the goods are sold loose. */
export function asLooseGoods(line: ListLine): ListLine | null {
  return line.asked ? withContentMultiplied(line) : withMeasureAsQuantity(line);
}
