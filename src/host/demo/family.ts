export type Brand = 'Amanco' | 'Durax' | 'Max' | 'Tenace' | 'Ilumi' | 'Cascola' | '3M' | 'Herc';

/** Goods that share a shelf, a tax code and a description. */
export interface Family {
  subcategory: string;
  ncm: string;
  description: string;
  /** Makes one family in the shop of all its lines. Left out, only sizes and colours go together. */
  name?: string;
  /** `un` when left out. */
  unit?: string;
  /** Every product is stocked once per brand. Null is the unbranded version. */
  brands?: readonly (Brand | null)[];
  /** For commodities, which sell at a fixed price with a margin thinner than the tiers give. */
  fixedMarginPercent?: number;
  /**
   * Name patterns and their costs in reais. Each `{a|b}` is a choice. Costs follow the first
   * choice: give one per option, or fewer and those between grow at a steady rate. An option
   * written `Preto*1.2` costs 20% more.
   */
  lines: Readonly<Record<string, readonly number[]>>;
}

interface Variant {
  name: string;
  costReais: number;
}

/** A choice too long to write inside a pattern. */
export function anyOf(options: readonly string[]): string {
  return `{${options.join('|')}}`;
}

/** Every product that one line of a family stands for. */
export function variantsOf(pattern: string, costsReais: readonly number[]): Variant[] {
  const choice = /\{([^}]*)\}/.exec(pattern);
  if (choice?.[1] === undefined) return [{ name: pattern, costReais: costAt(costsReais, 0) }];

  const options = choice[1].split('|');
  return options.flatMap((option, index) => {
    const [label = '', factor = '1'] = option.split('*');
    const cost = costAt(costsReais, index / Math.max(options.length - 1, 1)) * Number(factor);
    return variantsOf(pattern.replace(choice[0], label), [cost]);
  });
}

/** The cost at `position`, from 0 to 1, along a list of costs. */
function costAt(costs: readonly number[], position: number): number {
  const exact = position * (costs.length - 1);
  const below = costs[Math.floor(exact)];
  const above = costs[Math.ceil(exact)];
  if (below === undefined || above === undefined) throw new Error('A line needs a cost.');
  return below * (above / below) ** (exact % 1);
}
