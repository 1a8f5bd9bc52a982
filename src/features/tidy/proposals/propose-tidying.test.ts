import { describe, expect, test } from 'vitest';
import type { ListedProduct, TidyContext } from './proposal.ts';
import { proposeTidying } from './propose-tidying.ts';

type Row = string | (Partial<ListedProduct> & { name: string });

const untidy = {
  displayName: null,
  ncm: null,
  unit: 'un',
  brand: null,
  categoryId: null,
  subcategoryId: null,
  familyId: null,
};

/** A product's id is its place in the list. */
function propose(rows: Row[], context: Partial<TidyContext> = {}) {
  const products = rows.map((row, at) => ({
    ...untidy,
    id: String(at),
    ...(typeof row === 'string' ? { name: row } : row),
  }));
  return proposeTidying(products, { categories: [], families: [], ...context });
}

/** The groups' titles, with a question mark on the doubtful. */
function titles(groups: { title: string; isSure: boolean }[]) {
  return groups.map(({ title, isSure }) => (isSure ? title : `${title}?`));
}

function familiesOf(rows: Row[]) {
  return propose(rows).families.map(({ name, members }) => [
    name,
    ...members.map(({ label }) => label),
  ]);
}

describe('names', () => {
  test('are grouped by abbreviation, and a correction rewrites the group', () => {
    const rows = ['REG. 1/2', 'REG. 3/4', 'TAMPA XPT. 10'];
    const { names } = propose(rows);
    expect(titles(names)).toEqual(['REG. → Registro', 'XPT. continua abreviado']);

    const corrected = propose(rows, { spellings: { 'REG.': 'Regulador', 'XPT.': 'Extra' } }).names;
    expect(corrected.map(({ key }) => key)).toEqual(names.map(({ key }) => key));
    expect(
      corrected.flatMap(({ members }) => members.map(({ displayName }) => displayName)),
    ).toEqual(['Regulador 1/2', 'Regulador 3/4', 'Tampa Extra 10']);
  });

  test('are doubtful when a mark or a note meant something', () => {
    const { names } = propose(['TRENA 5M', 'TRENA 5M **', 'PRUMO (NÃO COMPRAR)']);
    expect(titles(names)).toEqual([
      'Nomes que ficariam iguais?',
      'Recados internos?',
      'Maiúsculas e acentos',
    ]);
  });

  test('are left alone once tidied, or when already readable', () => {
    expect(
      propose([{ name: 'REG. 1/2', displayName: 'Meu registro' }, 'Trena de aço 5m']).names,
    ).toEqual([]);
  });
});

describe('categories', () => {
  test.each([
    ['LUVA SOLD. 25MM', 'Hidráulico › Água Fria'],
    ['LUVA P/ ELETRODUTO ROSCAVEL 1"', 'Elétrico › Eletrodutos e Caixas'],
    ['LUVA DE RASPA', 'Segurança › Luvas'],
    ['KIT PORTA PRONTA COM PRIMER PARA PINTURA', 'Materiais › Portas e Janelas'],
    ['PISO ACETINADO 60X60', 'Materiais › Pisos e Revestimentos'],
    ['PISO FOSCO CINZA 18LTS', 'Pintura › Tintas para Parede'],
    ['TOQUE DE SEDA SUVINIL', 'Pintura'],
    ['DEEP OCEAN HONDA 900ML SUVINIL', 'Pintura › Automotiva'],
    ['XB123 MAGENTA 900ML SUVINIL', 'Pintura › Corantes e Aditivos'],
    ['CABO XYZ', 'Elétrico › Fios e Cabos?'],
  ])('%s goes to %s', (name, title) => {
    expect(titles(propose([name]).categories)).toEqual([title]);
  });

  test('come from the NCM when the name says nothing, and from neither for a service', () => {
    const { categories } = propose([{ name: 'XPTO 20', ncm: '85362000' }, 'OPERADOR DE BETONEIRA']);
    expect(categories).toMatchObject([
      { path: ['Elétrico', 'Disjuntores e Quadros'], members: [{ productId: '0' }] },
    ]);
  });

  const categories = [
    { id: 'h', parentId: null, name: 'HIDRÁULICA', slug: 'hidraulica' },
    { id: 'm', parentId: null, name: 'Metais', slug: 'metais' },
    { id: 'c', parentId: 'm', name: 'Cozinha', slug: 'cozinha' },
  ];

  test("follow the shop's own names and its own filing", () => {
    const filed = { categoryId: 'm', subcategoryId: 'c' };
    const rows = [
      { name: 'TORNEIRA A', ...filed },
      { name: 'TORNEIRA B', ...filed },
      'TORNEIRA C',
      'SIFAO',
    ];
    expect(titles(propose(rows, { categories }).categories)).toEqual([
      'HIDRÁULICA › Instalação',
      'Metais › Cozinha',
    ]);
  });

  test('never move a product, and only offer a subcategory within its category', () => {
    const rows = [
      { name: 'SIFAO', categoryId: 'h' },
      { name: 'CIMENTO', categoryId: 'h' },
    ];
    expect(titles(propose(rows, { categories }).categories)).toEqual(['HIDRÁULICA › Instalação?']);
  });
});

describe('brands', () => {
  test.each([
    ['ESMALTE CORALIT 900ML', ['Coral']],
    ['LIXA 120 3M', ['3M']],
    ['TUBO ESGOTO 3M', []],
    ['CHAVE PHILIPS 1/4', []],
    ['TINTA COR CORAL', []],
    ['REGISTRO DECA/DOCOL', []],
    ['VOLANTE P/ DECA', []],
    ['RESISTENCIA LORENZETTI 220V', ['Lorenzetti?']],
    ['LONA XADREZ', ['Xadrez?']],
  ])('%s has %j', (name, expected) => {
    expect(titles(propose([name]).brands)).toEqual(expected);
  });

  test('are learnt from words that end the names of different goods', () => {
    const goods = ['TRENA 5M', 'MARTELO 27MM', 'SERROTE 20'];
    const rows = ['ZORTEX', 'GRANDE', 'PREMIUM'].flatMap((word) =>
      goods.map((name) => `${name} ${word}`),
    );
    expect(titles(propose(rows).brands)).toEqual(['Zortex']);
  });

  test('are spelled as the shop spells them, and never replaced', () => {
    const { brands } = propose([{ name: 'CAP AMANCO', brand: 'TIGRE' }, 'JOELHO TIGRE']);
    expect(brands).toMatchObject([{ brand: 'TIGRE', members: [{ productId: '1' }] }]);
  });
});

describe('families', () => {
  test('are named without what varies, and list their sizes in order', () => {
    expect(
      familiesOf(['CURVA DE PVC, DN 110 MM, PARA ESGOTO', 'CURVA DE PVC, DN 50 MM, PARA ESGOTO']),
    ).toEqual([['Curva de PVC, para Esgoto', '50mm', '110mm']]);
    expect(familiesOf(['CHUVEIRO 220V 5500W', 'CHUVEIRO 127V 5500W'])).toEqual([
      ['Chuveiro 5500W', '127V', '220V'],
    ]);
  });

  test("tell a paint's shade from its line", () => {
    const shades = ['AZUL', 'BRANCO', 'PRETO', 'VERDE FOLHA'];
    expect(familiesOf(shades.map((shade) => `ESMALTE ${shade} TRADICIONAL 900ML`))).toEqual([
      ['Esmalte Tradicional 900ml', 'Azul', 'Branco', 'Preto', 'Verde Folha'],
    ]);
  });

  test.each<[string, Row, Row]>([
    ['angles', 'JOELHO 45° 25MM', 'JOELHO 90° 32MM'],
    ['classes', 'VERGALHAO CA-50 8MM', 'VERGALHAO CA-60 5MM'],
    ['models', 'DILUENTE 454 900ML', 'DILUENTE 490 5L'],
    ['brands', 'CAP 25MM TIGRE', { name: 'CAP 32MM', brand: 'Krona' }],
    ['selling units', 'CORDA 8MM', { name: 'CORDA 10MM', unit: 'm' }],
    ['with and without', 'PREGO COM CABECA 17X21', 'PREGO SEM CABECA 15X15'],
    ['nothing but spelling', 'CAP 25MM', 'CAP 25 MM'],
  ])('are not made of products that differ in %s', (_, first, second) => {
    expect(familiesOf([first, second])).toEqual([]);
  });

  const families = [
    { id: 'f', name: 'Cap do Zé' },
    { id: 'g', name: 'Cap grande' },
  ];
  const tidied = (size: number, familyId: string) => ({
    name: `CAP SOLD. ${size}MM TIGRE`,
    displayName: `Cap Soldável ${size}mm Tigre`,
    brand: 'Tigre',
    familyId,
  });

  test('take in new rows, but not a size that they have', () => {
    const rows = [tidied(20, 'f'), tidied(25, 'f'), 'CAP SOLD 32MM TIGRE', 'CAP SOLD 25MM TIGRE'];
    expect(propose(rows, { families }).families).toMatchObject([
      { familyId: 'f', name: 'Cap do Zé', members: [{ productId: '2', label: '32mm' }] },
    ]);
  });

  test('are left as the owner split them', () => {
    expect(
      propose([tidied(20, 'f'), tidied(60, 'g'), 'CAP SOLD 32MM TIGRE'], { families }).families,
    ).toEqual([]);
  });
});
