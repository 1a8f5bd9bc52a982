import { fold } from '#lib/text.ts';
import type { NameGroup } from '../proposal.ts';
import type { ReadProduct } from '../read-product.ts';
import type { ReadableName, Spellings } from './readable-name.ts';

const kinds = {
  note: {
    title: 'Recados internos',
    reason:
      'O nome tem um recado como "não comprar", que sairia. Veja se o produto deve estar na loja.',
    isSure: false,
  },
  alike: {
    title: 'Nomes que ficariam iguais',
    reason: 'Só as marcações do seu sistema distinguem estes produtos de outros.',
    isSure: false,
  },
  typed: {
    title: 'Nomes já escritos à mão',
    reason: 'Alguém já cuidou destes nomes. Mudam só acentos e pontuação.',
    isSure: false,
  },
  marks: {
    title: 'Sem as marcações do sistema',
    reason: 'Saem asteriscos, colchetes e outros sinais de uso interno.',
    isSure: true,
  },
  casing: {
    title: 'Maiúsculas e acentos',
    reason: 'As mesmas palavras, com acentos e sem estar tudo em maiúsculas.',
    isSure: true,
  },
};

/** The form by which `Spellings` knows an abbreviation. */
export function shortFormOf(written: string): string {
  return fold(written).replace(/\.$/, '');
}

interface Renamed {
  product: ReadProduct;
  name: ReadableName;
}

/** One that stayed short deserves a look before one that was opened. */
function abbreviationOf({
  abbreviations,
}: ReadableName): ReadableName['abbreviations'][number] | undefined {
  return abbreviations.find(({ opened }) => opened === null) ?? abbreviations[0];
}

function isImproved(name: string, { text, wasTypedWithCare }: ReadableName): boolean {
  return wasTypedWithCare ? text.toLowerCase() !== name.toLowerCase() : text !== name;
}

function keyOf(name: ReadableName, isAlike: boolean): string {
  if (name.hadStaffNote) return 'note';
  if (isAlike) return 'alike';
  const abbreviation = abbreviationOf(name);
  if (abbreviation)
    return `${abbreviation.opened ? 'opened' : 'short'}:${shortFormOf(abbreviation.written)}`;
  if (name.hadMarks) return 'marks';
  return name.wasTypedWithCare ? 'typed' : 'casing';
}

function aboutWord(
  renamed: readonly Renamed[],
  spellings: Spellings,
): Omit<NameGroup, 'kind' | 'key' | 'members'> {
  const found = renamed.flatMap(({ name }) => abbreviationOf(name) ?? []);
  const written = found[0]?.written ?? '';
  const corrected = spellings.get(shortFormOf(written));
  const meanings =
    corrected === undefined
      ? [...new Set(found.flatMap(({ opened }) => opened ?? []))].sort()
      : [corrected];
  const word = { written, readable: meanings[0] ?? written };
  if (meanings.length === 0) {
    return {
      title: `${written} continua abreviado`,
      reason: 'Não temos certeza do que significa. Se souber, escreva a palavra.',
      isSure: true,
      word,
    };
  }
  const reason =
    corrected === undefined ? 'Abreviação escrita por extenso.' : 'Como você escreveu.';
  return { title: `${written} → ${meanings.join(', ')}`, reason, isSure: true, word };
}

export function proposeNames(products: readonly ReadProduct[], spellings: Spellings): NameGroup[] {
  const sharing = Map.groupBy(products, ({ title }) => title);
  const toldApartByMarks = new Set(
    [...sharing]
      .filter(
        ([, same]) =>
          new Set(same.map(({ name }) => name.replace(/\s/g, '').toLowerCase())).size > 1,
      )
      .map(([title]) => title),
  );
  const renamed = products.flatMap((product) =>
    product.readable && isImproved(product.name, product.readable)
      ? [{ product, name: product.readable }]
      : [],
  );
  const groups = Map.groupBy(renamed, ({ name }) =>
    keyOf(name, name.hadMarks && toldApartByMarks.has(name.text)),
  );

  return Array.from(groups, ([key, members]) => ({
    kind: 'name',
    key: `name:${key}`,
    ...(key in kinds
      ? { ...kinds[key as keyof typeof kinds], word: null }
      : aboutWord(members, spellings)),
    members: members.map(({ product }) => ({ productId: product.id, displayName: product.title })),
  }));
}
