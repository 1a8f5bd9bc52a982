import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { colouredName, colourings } from './drawings/colouring.ts';
import { categoryIllustration, productIllustration } from './illustrations.ts';
import { productImage } from './product-image.ts';

/** The build writes these. */
const coloured = new Set(colourings().map(({ drawing, shade }) => colouredName(drawing, shade)));

/** The path of a drawing, or a complaint that no result equals when its file is missing. */
function fileOf(drawing: string) {
  const path = `/ilustracoes/${drawing}.svg`;
  return coloured.has(drawing) || existsSync(`public${path}`)
    ? path
    : `missing from public: ${path}`;
}

test.each([
  ['Chuveiro Elétrico 5.500W', 'chuveiro'],
  ['CAIXA D´ÁGUA 500 LTS', 'caixa-dagua'],
  ['cx dagua 1000l', 'caixa-dagua'],
  ['PARAF.SEXT.ZINC 1/4X2', 'parafuso-sextavado'],
  ['TORN JARDIM 1/2 PTA', 'torneira-de-jardim'],
  ['DISJ UNIP 20A', 'disjuntor'],
  ['Tinta Spray Preto Fosco', 'spray/preto'],
  ['Bucha de Nylon 8mm com Parafuso', 'bucha'],
])('draws %s by its first noun, however it is spelt', (name, drawing) => {
  expect(productIllustration(name, 'Diversos')).toBe(fileOf(drawing));
});

test.each([
  ['JOELHO SOLD 25MM', 'joelho-soldavel'],
  ['Joelho Soldável com Bucha de Latão 25mm', 'joelho-soldavel'],
  ['Joelho Soldável para Esgoto 40mm', 'joelho-branco'],
  ['Cotovelo de Cobre 22mm', 'joelho-cobre'],
  ['LUVA GALV 3/4', 'luva-galvanizado'],
  ['Luva Roscável para Eletroduto 1"', 'luva-eletroduto'],
  ['Luva de Raspa', 'luva-de-protecao'],
])('draws %s in its own material', (name, drawing) => {
  expect(productIllustration(name, null)).toBe(fileOf(drawing));
});

test.each([
  'Braço para Chuveiro 40cm',
  'Cabo de Madeira para Enxada',
  'Cabo de Aço 1/4"',
  'Porta-Toalha Cromado',
  'Torneira Boia 3/4"',
  'Luva de Aço Carbono Soldável',
  'Joelho CPVC Soldável 22mm',
  'Calha de PVC 3m',
  'constructor',
  '',
])('shows a plain box rather than a wrong drawing for "%s"', (name) => {
  expect(productIllustration(name, null)).toBe(fileOf('produto'));
  expect(productIllustration(name, 'Promoções')).toBe(fileOf('produto'));
});

test.each([
  ['Acrílico Acetinado Verde 18L', 'lata-de-tinta/verde'],
  ['Azul Noturno 900ml', 'tinta/azul'],
  ['ZX12 Vermelho 3,6L', 'tinta/vermelho'],
  ['Piso Cerâmico 60x60', 'piso'],
  ['Acrílico Cristal 2mm', 'produto'],
])('tells a paint that is not called one by its volume: %s', (name, drawing) => {
  expect(productIllustration(name, null)).toBe(fileOf(drawing));
});

test('draws a product by its readable name', () => {
  const product = { name: 'CHV COMB. 13', imageUrl: null, categoryName: 'Ferramentas' };
  expect(productImage({ ...product, displayName: 'Chave Combinada 13' })).toBe(
    fileOf('chave-combinada'),
  );
});

test('falls back to the drawing of a category it knows', () => {
  expect(productIllustration('Braço para Chuveiro', 'Hidráulica')).toBe(
    fileOf('categoria-hidraulico'),
  );
});

test('has a file for every fitting it recognises', () => {
  const shapes = ['Joelho', 'Curva', 'Tê', 'Luva', 'Cap', 'União', 'Niple', 'Tubo'];
  const materials = ['Soldável', 'Esgoto', 'Galvanizado', 'Cobre', 'PPR', 'para Eletroduto'];
  const paths = shapes.flatMap((shape) =>
    materials.map((material) => productIllustration(`${shape} ${material}`, null)),
  );
  expect(paths.filter((path) => !existsSync(`public${path}`))).toEqual([]);
});

test.each([
  ['Eletrico', 'eletrico'],
  ['Elétrica', 'eletrico'],
  ['Materiais Elétricos', 'eletrico'],
  ['HIDRÁULICO', 'hidraulico'],
  ['Ferramentas Elétricas', 'ferramentas'],
  ['Ferragens', 'ferragens'],
  ['Pintura', 'pintura'],
  ['Tintas', 'pintura'],
  ['Materiais', 'materiais'],
  ['Segurança', 'seguranca'],
  ['Papelaria', 'papelaria'],
  ['Diversos', 'diversos'],
  ['Jardim', 'geral'],
])('draws the category %s', (name, drawing) => {
  expect(categoryIllustration(name)).toBe(fileOf(`categoria-${drawing}`));
});
