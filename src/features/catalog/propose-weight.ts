import { parseQuantity, toThousandths } from '#lib/quantity.ts';
import { fold } from '#lib/text.ts';
import { canonicalUnit, isMeasured } from '#lib/units.ts';

export interface WeightProposal {
  weightKg: number;
  /** `typical`: what such goods usually weigh, which is only an estimate. */
  basis: 'name' | 'unit' | 'typical';
}

interface Named {
  name: string;
  unit: string;
}

const KILOS_IN_UNIT: Readonly<Record<string, number>> = { kg: 1, T: 1000, TN: 1000, TON: 1000 };

const KILOS = /(?<![\d.,/])(?:(\d+) ?x ?)?(\d+(?:[.,]\d+)?) ?(?:kgs?|quilos?)(?![a-z/])/g;
const LITRES = /(?<![\d.,/])(\d+(?:[.,]\d+)?) ?(?:l|lts?|litros?)(?![a-z/])/;
/** The kilos in these names are what the thing bears, lifts or holds. */
const BEARS_A_LOAD =
  /\b(?:ate|cap|capacidade|carga|suporta|p\/|para \d)(?![a-z])|^(?:balanca|escada|carrinho|carro|suporte|rodizio|roda|talha|guincho|macaco|cinta|corda|cadeira|prateleira|mao francesa|mola|pistao|corredica|gancho|varal|betoneira|ventosa|saco)\b/;
/** `c/ 12`: the name may give the weight of the box or of each thing in it. */
const HOLDS_SEVERAL = /\b(?:c\/|com) ?\d+(?![\d.,]| ?(?:kg|quilo|l))|\b\d+ ?(?:un|und|unid|pcs?)\b/;

const AGGREGATE =
  /^(?:areia|brita|pedra|pedrisco|po de pedra|saibro|cascalho|bica corrida|rachao|seixo)\b/;
const AGGREGATE_KILOS_PER_M3 = 1500;
const COATING = /^(?:tinta|selador|esmalte|verniz|impermeabilizante)\b/;
const COATING_KILOS_PER_LITRE = 1.3;

const HEAVY_GOODS =
  /^(?:cimento|cal|argamassa|gesso|tijolos?|blocos?|canaleta (?:de )?(?:concreto|ceramica)|telhas?|cumeeira|laje|lajota|vigas?|vigota|vergalhao|ferro ca|trelica|coluna|metalon|piso|porcelanato|revestimento|azulejo|paver|mourao|manilha|tabua|caibro|compensado|madeirite|caixa d.?agua)\b/;

function fromName(name: string): number | null {
  const [only, another] = name.matchAll(KILOS);
  if (!only || another || BEARS_A_LOAD.test(name) || HOLDS_SEVERAL.test(name)) return null;
  const [, count = '1', kilos = ''] = only;
  return Number(count) * (parseQuantity(kilos) ?? 0);
}

function ofCoating(name: string): number | null {
  if (!COATING.test(name) || HOLDS_SEVERAL.test(name)) return null;
  return (parseQuantity(LITRES.exec(name)?.[1] ?? '') ?? 0) * COATING_KILOS_PER_LITRE;
}

function proposal(kilos: number | null, basis: WeightProposal['basis']): WeightProposal | null {
  const weightKg = toThousandths(kilos ?? 0) / 1000;
  return weightKg > 0 ? { weightKg, basis } : null;
}

/** What one unit probably weighs. It is only ever shown: the owner decides whether it is true. */
export function proposeWeight(product: Named): WeightProposal | null {
  const [name, unit] = [fold(product.name), canonicalUnit(product.unit)];
  if (Object.hasOwn(KILOS_IN_UNIT, unit)) return proposal(KILOS_IN_UNIT[unit] ?? null, 'unit');
  if (unit === 'm³' && AGGREGATE.test(name)) return proposal(AGGREGATE_KILOS_PER_M3, 'typical');
  // The name speaks of a roll or of one brick, and not of the unit that is sold.
  if (isMeasured(unit) || unit === 'MIL') return null;
  return proposal(fromName(name), 'name') ?? proposal(ofCoating(name), 'typical');
}

/** Whether a truckload would be misjudged without this product's weight. */
export function seemsHeavy(product: Named): boolean {
  if (['m³', 'MIL', 'SC'].includes(product.unit) || HEAVY_GOODS.test(fold(product.name)))
    return true;
  return (proposeWeight(product)?.weightKg ?? 0) >= 1;
}
