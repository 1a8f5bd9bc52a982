import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { matchList } from '#features/materials/server/match-list.ts';
import { demoProducts } from '#host/demo/catalogue.ts';
import { judgeLines, readLineCases } from '#tests/bench/list-relevance.ts';
import { openCatalog } from '#tests/support/catalog-database.ts';
import { read } from '#tests/support/price-lists.ts';

const { products: oddities } = read([
  'Código;Nome;Unidade;Preço',
  'P1;Parafuso sextavado 1/4 x 2;CT;45,00',
  'P2;Bucha plástica 8mm;CE;12,00',
  'P4;Arruela lisa 1/4;CENTO;15,00',
  'N1;Prego polido cabeça dupla 17x27;KG;20,00',
  'N2;Prego de aço polido com cabeça 17x27 (2 1/2 x 11);KG;18,00',
  'N3;Prego 15x15 sem cabeça;KG;18,00',
  'C1;Cimento CP II;KG;0,80',
  'J1;JOELHO SOLD. 45° 25MM;UN;1,50',
  'T1;TAMPA CAIXA AGUA 500L;UN;90,00',
  'T2;Tijolo 9x19x29;UN;1,00',
  'A1;Aditivo impermeabilizante Sika 18L;UN;90,00',
  'B1;Trincha 3";UN;9,00',
  'K1;PORTA CADEADO 80MM;UN;9,00',
  'K2;CAIXA P/ PARAFUSO;UN;9,00',
]);
const [demo, odd] = await Promise.all([openCatalog(demoProducts()), openCatalog(oddities)]);
afterAll(() => Promise.all([demo.close(), odd.close()]));

/** Each line's first option, after `[x]` when it starts ticked. */
async function proposed({ db }: typeof demo, text: string) {
  const { lines } = await matchList(db, text);
  return lines.map(({ doubt, options: [first] }) => {
    const tick = doubt === null && first?.doubt === null ? 'x' : ' ';
    return `[${tick}] ${first?.quantity} ${first?.product.unit} ${first?.product.name}`;
  });
}

const matching = (patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

test.each<[string, ...RegExp[]]>([
  [
    'ESGOTO\n6 joelhos de 50\n4 tê de 50\n3 luvas de 40',
    /^.x. 6 UN Joelho 90° Esgoto 50mm/,
    /^.x. 4 UN Tê Esgoto 50x50mm/,
    /^.x. 3 UN Luva Simples Esgoto 40mm/,
  ],
  ['4 metros de brita e 3 de areia', /^. . 4 m³ Pedra Britada/, /^. . 3 m³ Areia/],
  ['10 caixinhas de luz', /^.x. 10 UN Caixa de Luz 4x2/],
  ['12 caixas 4x2 de pvc', /^.x. 12 UN Caixa de Luz 4x2/],
  ['Adiciona 12 sacos de cimento', /^.x. 12 SC Cimento CP II-.* 50kg/],
  ['Bota 12 sacos de cimento', /^.x. 12 SC Cimento CP II-.* 50kg/],
  ['3 pares de luvas', /^. . 3 PAR Luva de Proteção/],
  ['2 rolos de mangueira elétrica 20mm', / 2 RL Eletroduto Corrugado Amarelo 20mm/],
  ['5 barras de ferro 3/8', /^.x. 5 BR Vergalhão CA-50 10mm/],
  ['2kg prego 17x27 polido', /^.x. 2 kg Prego 17x27 com Cabeça Polido/],
  ['~5 sc argamassa~'],
  ['2 areia media', /^. . 2 .* Areia Média/],
  ['100 parafuso 4x40', /^.x. 1 CX Parafuso Chipboard 4x40mm/],
  ['500g prego', /^. . 0.5 kg Prego/],
  ['25 m de piso 45x45 brilhante bege', /^.x. 13 CX Piso Cerâmico Brilhante 45x45cm Bege/],
  ['25 m de piso', /^. . 1[03] CX Piso/],
  ['10 sc cimento / 5 sc argamassa', /^.x. 10 SC Cimento/, /^. . 5 SC Argamassa/],
  ['[7:43 da manhã, 25/12/2026] Zé: 10 sc cimento', /^.x. 10 SC Cimento/],
  ['10 joelho 25', /^.x. 10 UN Joelho 90° Soldável 25mm/],
  ['10 joelho 50', /^. . 10 UN Joelho 90°/],
  ['2 barras de cano 3/4', /^.x. 2 BR Tubo Soldável 25mm 6m/],
  ['1 galão de esmalte preto', /^.x. 1 GL Esmalte Sintético Brilhante Preto 3,6L/],
  ['2 rolos de lã 23', /^.x. 2 UN Rolo de Lã .*23cm/],
  ['50m fio 2,5', /^. . 50 m Cabo Flexível 2,5/],
  ['1 cabo de enxada', /^. ./],
  ['10 sc cimento, não precisa mais', /^. ./],
  ['5 sc cimento branco', /^. ./],
  ['2 a 3 sc de cal', /^. . 2 SC Cal/],
  ['1 tinta spray', /^. ./],
  ['1 bota 42', /^. ./],
  ['1 jogo de chave allen 5mm', /^. ./],
  ['3 DM10001', /^.x. 3 SC Cimento CP II-F-32 50kg/],
])('on the demo, proposes for %j what a clerk would', async (text, ...lines) => {
  expect(await proposed(demo, text)).toEqual(matching(lines));
});

test.each([
  ['20 parafusos sextavado 1/4 x 2', /^. . 1 CT/],
  ['30 buchas plástica 8mm', /^. . 1 CE/],
  ['20 arruelas lisa 1/4', /^. . 1 CENTO/],
  ['200 arruelas lisa 1/4', /^.x. 2 CENTO/],
  ['2kg prego 17x27 polido', /^.x. 2 kg Prego de aço polido com cabeça/],
  ['10 sacos de cimento de 50kg', /^.x. 500 kg Cimento/],
  ['1kg prego 15x15', /^. . .*sem cabeça/],
  ['5 joelho 25', /^. . .*45°/],
  ["1 caixa d'água 500", /^. ./],
  ['100 tijolo 9x19x19', /^. ./],
  ['1 vedacit 18l', /^. . .*Sika/],
  ['1 sika 18l', /^.x. .*Sika/],
  ['1 pincel', /^. . .*Trincha/],
  ['1 pincel 3', /^.x. .*Trincha/],
  ['1 porta 80mm', /^. ./],
  ['2 caixas de parafuso', /^. . .*Parafuso sextavado/],
])('in a shop of look-alikes and odd units, reads %j with care', async (text, line) => {
  expect(await proposed(odd, text)).toEqual(matching([line]));
});

test('ticks none of the labelled lines wrongly, and seven in ten rightly', async () => {
  const cases = readLineCases(join(import.meta.dirname, '../bench/demo-lines.tsv'));
  const verdicts = await judgeLines(demo.db, cases);
  expect(verdicts.filter(({ isWrong }) => isWrong)).toEqual([]);
  const answerable = verdicts.filter(({ isAnswerable }) => isAnswerable);
  expect(answerable.filter(({ isRight }) => isRight).length).toBeGreaterThan(
    0.7 * answerable.length,
  );
});

test('stops looking for near products in a list of nonsense, and still finds exact ones', async () => {
  const nonsense = Array.from({ length: 40 }, (_, at) => `1 joelho xqzw${'kj'.repeat(at % 9)} 25`);
  const { lines } = await matchList(odd.db, [...nonsense, '200 arruelas lisa 1/4'].join('\n'));
  expect(lines[0]?.options).toHaveLength(1);
  expect(lines.slice(-2)).toMatchObject([{ options: [] }, { doubt: null }]);
});
