import { crc32 } from 'node:zlib';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { slugify } from '#lib/text.ts';
import { electrical } from './families/electrical.ts';
import { fasteners } from './families/fasteners.ts';
import { hardware } from './families/hardware.ts';
import { materials } from './families/materials.ts';
import { paint } from './families/paint.ts';
import { pipes } from './families/pipes.ts';
import { plumbing } from './families/plumbing.ts';
import { safety } from './families/safety.ts';
import { stationery } from './families/stationery.ts';
import { sundries } from './families/sundries.ts';
import { tools } from './families/tools.ts';
import { type Brand, type Family, variantsOf } from './family.ts';
import { familyNameOf } from './family-name.ts';
import { featuredNames } from './featured.ts';

const familiesByCategory: Record<string, readonly Family[]> = {
  Materiais: materials,
  Hidráulico: [...pipes, ...plumbing],
  Elétrico: electrical,
  Ferramentas: tools,
  Ferragens: [...fasteners, ...hardware],
  Pintura: paint,
  Segurança: safety,
  Papelaria: stationery,
  Diversos: sundries,
};

/** An ERP's codes are mostly plain numbers, and importing one must not land on a demo product. */
const REFERENCE_PREFIX = 'DM';
const FIRST_NUMBER = 10_001;
/** Each further brand of a family costs this much of the one before it. */
const NEXT_BRAND_COST = 0.86;

/** The demo shop's products, the same on every call. */
export function demoProducts(): ProductChanges[] {
  const all = Object.entries(familiesByCategory).flatMap(([category, families]) =>
    families.flatMap((family) => productsOf(family, category)),
  );
  const relatives = Map.groupBy(all, ({ family }) => family?.reference);
  return all.map(({ family, ...product }, index) => ({
    reference: `${REFERENCE_PREFIX}${FIRST_NUMBER + index}`,
    ...product,
    ...(relatives.get(family?.reference)?.length === 1 ? {} : { family }),
  }));
}

function productsOf(family: Family, category: string): Omit<ProductChanges, 'reference'>[] {
  const brands: readonly (Brand | null)[] = family.brands ?? [null];
  const variants = Object.entries(family.lines).flatMap(([line, costs]) =>
    variantsOf(line, costs).map((variant) => ({
      ...variant,
      familyName: family.name ?? familyNameOf(line, variant.name),
    })),
  );

  return variants.flatMap((variant) =>
    brands.map((brand, rank) => {
      const branded = (plain: string): string => (brand === null ? plain : `${plain} ${brand}`);
      const [name, familyName] = [branded(variant.name), branded(variant.familyName)];
      const costCents = Math.round(variant.costReais * NEXT_BRAND_COST ** rank * 100);
      const isFeatured = featuredNames.has(name);
      const isCommodity = family.fixedMarginPercent !== undefined;
      return {
        name,
        description: family.description,
        unit: family.unit ?? 'un',
        categoryPath: [category, family.subcategory],
        family: { reference: `${REFERENCE_PREFIX}-${slugify(familyName)}`, name: familyName },
        brand,
        ncm: family.ncm,
        costCents,
        ...fixedPrice(costCents, family.fixedMarginPercent),
        stockOnHand: stockOf(name, costCents, isFeatured || isCommodity),
        isFeatured,
      };
    }),
  );
}

/** Shelf prices end in 90 centavos, except on goods too cheap to round that far. */
function fixedPrice(costCents: number, marginPercent?: number): { priceCents?: number } {
  if (marginPercent === undefined) return {};
  const cents = Math.round(costCents * (1 + marginPercent / 100));
  return { priceCents: cents < 1500 ? cents : Math.floor(cents / 100) * 100 + 90 };
}

/** Drawn from the name, so that adding a product changes no other. Cheap goods are kept in bulk. */
function stockOf(name: string, costCents: number, neverRunsOut: boolean): number {
  const draw = crc32(name);
  const percentile = draw % 100;
  const spread = Math.floor(draw / 100);
  const usual = Math.ceil(4000 / Math.sqrt(costCents));

  if (neverRunsOut) return 5 * usual + (spread % usual);
  if (percentile < 1) return 0;
  if (percentile < 4) return 1 + (spread % 9);
  return 10 + Math.floor(usual / 2) + (spread % usual);
}
