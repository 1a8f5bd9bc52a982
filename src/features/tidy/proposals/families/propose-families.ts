import { LONGEST_LABEL } from '#features/catalog/families/axes.ts';
import { minorWords } from '../../vocabulary/casing.ts';
import { foldedSet } from '../../vocabulary/word-lists.ts';
import { brandWordsOf } from '../brands/known-makers.ts';
import type { ShelvedProduct } from '../filing/find-shelf.ts';
import type { FamilyGroup, TidyContext } from '../proposal.ts';
import { stemOf } from '../words.ts';
import { familyName } from './family-name.ts';
import { membersAmong, valueOf, type Candidate, type Member } from './members.ts';
import { stretchesOf } from './options.ts';
import { lineWordsIn } from './product-lines.ts';

const MOST_OPTIONS_IN_A_LABEL = 3;
const minor = foldedSet(minorWords);
const PAINTED =
  /^(Tintas para Parede|Esmaltes|Sprays|Automotiva|Massas|Fundos|Corantes|Argamassas)/;

const isLinking = (stem: string): boolean => stem.length > 1 && stem !== 'sem' && minor.has(stem);

function isPaint({ shelved }: ShelvedProduct): boolean {
  const { department, subcategory } = shelved?.shelf ?? {};
  return subcategory ? PAINTED.test(subcategory) : department === 'Pintura';
}

function candidateOf(product: ShelvedProduct, lineWords: ReadonlySet<string>): Candidate {
  const { department = 'Diversos' } = product.shelved?.shelf ?? {};
  const isChemical = department === 'Pintura' || department === 'Diversos';
  const stretches = stretchesOf(product.title, {
    isPaint: isPaint(product),
    isChemical,
    lineWords,
  });
  return {
    product,
    stretches,
    options: stretches.filter(({ kind }) => kind === 'size' || kind === 'colour'),
  };
}

/** The same for products that are one thing: its words in any order, brand, unit and kinds of option. */
function thingOf({ product, stretches, options }: Candidate): string {
  const words = stretches.filter(({ kind }) => kind === 'word').map(valueOf);
  const all = [...words, ...brandWordsOf(product.brand ?? '').map(stemOf)].filter(
    (stem) => !isLinking(stem),
  );
  const kinds = new Set(options.map(({ kind }) => kind));
  return [words[0], [...new Set(all)].sort().join(' '), product.unit, ...[...kinds].sort()].join(
    '|',
  );
}

function reasonFor(members: readonly Member[]): string {
  const kinds = new Set(members.flatMap(({ varying }) => varying.map(({ kind }) => kind)));
  if (kinds.size > 1) return 'O mesmo produto em outras medidas e cores.';
  return kinds.has('colour')
    ? 'O mesmo produto em outras cores.'
    : 'O mesmo produto em outras medidas.';
}

function groupOf(
  thing: string,
  alike: readonly Candidate[],
  names: ReadonlyMap<string, string>,
): FamilyGroup[] {
  const inFamilies = alike.filter(({ product }) => product.familyId !== null);
  const [familyId = null, another] = new Set(inFamilies.map(({ product }) => product.familyId));
  // The owner has split this thing, and only he knows by what.
  if (another !== undefined || alike.length < 2 || inFamilies.length === alike.length) return [];

  const loose = alike.filter(({ product }) => product.familyId === null);
  const members = membersAmong([...inFamilies, ...loose]).filter(
    ({ product }) => product.familyId === null,
  );
  const [first] = members;
  if (!first || (familyId === null && members.length < 2)) return [];

  const dropped = first.stretches.filter(
    (stretch) => stretch.kind === 'code' || first.varying.includes(stretch),
  );
  const name = names.get(familyId ?? '') ?? familyName(first.product.title, dropped);
  const isSure = members.every(
    ({ label, varying }) =>
      label.length <= LONGEST_LABEL && varying.length <= MOST_OPTIONS_IN_A_LABEL,
  );
  const sureReason =
    familyId === null ? reasonFor(members) : 'Novas opções de uma família que já existe.';
  return [
    {
      kind: 'family',
      key: `family:${thing}`,
      title: name,
      reason: isSure
        ? sureReason
        : 'Os nomes diferem em muitas medidas: podem ser produtos diferentes.',
      isSure,
      name,
      familyId,
      members: members.map(({ product, label }) => ({ productId: product.id, label })),
    },
  ];
}

/** Products that are in a family stay there; they only show where new ones belong. */
export function proposeFamilies(
  products: readonly ShelvedProduct[],
  families: TidyContext['families'],
): FamilyGroup[] {
  const names = new Map(families.map(({ id, name }) => [id, name]));
  const lineWords = lineWordsIn(products.filter(isPaint));
  const candidates = products
    .map((product) => candidateOf(product, lineWords))
    .filter(({ options }) => options.length > 0);
  return [...Map.groupBy(candidates, thingOf)].flatMap(([thing, alike]) =>
    groupOf(thing, alike, names),
  );
}
