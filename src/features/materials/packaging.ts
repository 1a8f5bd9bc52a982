import { analyse, type Token } from '#features/search/analysis/analyse.ts';
import { fold } from '#lib/text.ts';
import { isMeasured, knownUnit } from '#lib/units.ts';

export interface Packed {
  name: string;
  unit: string;
  packSize?: number | null;
  coverageSqm?: number | null;
}

/** What one selling unit of a product is. */
export interface Packaging {
  /** The measure by which it is sold loose. */
  loose: string | null;
  /** How much of each measure one package holds. */
  holds: ReadonlyMap<string, number>;
  /** Null when it does not say. */
  pieces: number | null;
  /** False for a code such as CT, which is a hundred in one ERP and a card in the next. */
  isUnitKnown: boolean;
}

const lotUnits: ReadonlyMap<string, number> = new Map(
  Object.entries({ mil: 1000, ce: 100, cen: 100, cento: 100, dz: 12, duz: 12, duzia: 12 }),
);

/** Each unit of a name as the catalogue's measure, and how much of that it is. */
const measures: ReadonlyMap<string, readonly [string, number]> = new Map([
  ['kg', ['kg', 1]],
  ['g', ['kg', 0.001]],
  ['l', ['L', 1]],
  ['ml', ['L', 0.001]],
  ['m', ['m', 1]],
  ['m2', ['m²', 1]],
]);

/** A list with no column for the unit says it in the name: `[CADA METRO]`. */
const BY_THE_MEASURE =
  /(?:\b(?:cada|por|o|ao|p\/) ?|[[(] ?|- )(metro|mt|m2|kg|quilo|litro) ?(?:[\])]|\W*$)/;
const PIECES =
  /(?<![,./]|[\d ]x ?)\b(\d+) ?(?:pecas|pcs?|pc|unidades?|unid|unds?|un)\b|\b(?:c\/ ?|com )(\d+)(?= ?(?:[[\])*!]|$))|[[(] ?(cento|duzia) ?[\])]/;
const IS_A_SET = /\b(?:kit|jogo|jg|conj|conjunto|cj)\b/;
/** After another length, or on what that firm makes, it is a maker and not three metres. */
const MAKER_3M =
  /(?<=\d ?m(?:ts?)?\b.*|^(?:fita|lixa|disco|massa|mascara|oculos|cola|adesivo).*) 3m\b/;

/** The name without what only says how it is sold. */
export function withoutPackaging(name: string): string {
  return fold(name).replace(BY_THE_MEASURE, ' ').replace(PIECES, ' ').replace(MAKER_3M, ' ');
}

/** Null for a size that is no measure of goods, such as 25 mm or 9 W. */
export function measureOf({ text, unit }: Token): { unit: string; amount: number } | null {
  const measure = measures.get(unit ?? '');
  return measure && Number(text) > 0 ? { unit: measure[0], amount: +text * measure[1] } : null;
}

function contentsOf(name: string): Map<string, number> {
  // Neither the sides of `2,44 x 1,10m` nor the rate of `0,009 kg/m` is what a package holds.
  const plain = withoutPackaging(name).replace(/\d,\d+ ?x ?[\d,]+ ?m\b|[\d,]+ ?\w+\/m\w?\b/g, ' ');
  const sizes = analyse(plain).flatMap((token) => measureOf(token) ?? []);
  const unambiguous = [...Map.groupBy(sizes, ({ unit }) => unit)].flatMap(([unit, [only, other]]) =>
    only && !other ? [[unit, only.amount] as const] : [],
  );
  return new Map(unambiguous);
}

export function isASet({ name, unit }: Packed): boolean {
  return unit === 'JG' || unit === 'CJ' || IS_A_SET.test(fold(name));
}

function piecesIn(name: string): number | null {
  const [, counted, bundled, lot] = (IS_A_SET.test(name) ? null : PIECES.exec(name)) ?? [];
  return lotUnits.get(lot ?? '') ?? (Number(counted ?? bundled) || null);
}

export function packagingOf({ name, unit, packSize, coverageSqm }: Packed): Packaging {
  const folded = fold(name);
  const named = unit === 'UN' ? knownUnit(BY_THE_MEASURE.exec(folded)?.[1] ?? '') : null;
  const loose = isMeasured(unit) ? unit : named;
  const lot = lotUnits.get(fold(unit));
  const holds = contentsOf(name);
  if (loose && packSize) holds.set(loose, packSize);
  if (coverageSqm) holds.set('m²', coverageSqm);
  return {
    loose,
    holds,
    pieces: loose ? null : (packSize ?? lot ?? piecesIn(folded)),
    isUnitKnown: knownUnit(unit) !== null || lot !== undefined,
  };
}
