import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readableName } from './readable-name.ts';

const readable = (name: string) => readableName(name).text;

describe('a readable name', () => {
  test.each([
    ['REG. PRES. 3/4 S/ACAB. [ FABRIMAR ]', 'Registro de Pressão 3/4 sem Acabamento Fabrimar'],
    ['CX DAGUA POLIET. 500LTS C/TAMPA', "Caixa d'Água Polietileno 500L com Tampa"],
    ['TINTA ACRIL. FOSC. BCO 3,6 LTS', 'Tinta Acrílica Fosca Branca 3,6 L'],
    ['SUVINIL ESM SINT BCO 900ML', 'Suvinil Esmalte Sintético Branco 900ml'],
    ['PORCA SEXT. ZINC. M8', 'Porca Sextavada Zincada M8'],
    ['VASO C/CAIXA ACOP. DECA', 'Vaso com Caixa Acoplada Deca'],
    ['CABO FLEX. 2,5 MM2 750V', 'Cabo Flexível 2,5 mm² 750V'],
    ['CIMENTO CP II-32 50KG', 'Cimento CP II-32 50kg'],
    ['FURADEIRA DEWALT 1/2" 650W', 'Furadeira DeWalt 1/2" 650W'],
    ['CONDULETE TIPO E P/ ELETRODUTO', 'Condulete Tipo E para Eletroduto'],
    ['FITA ISOLANTE 19MMX20M 3M', 'Fita Isolante 19mm x 20m 3M'],
    ['TUBO PVC 3M', 'Tubo PVC 3m'],
    ['SPRAY ADESIVO 300ML 3M', 'Spray Adesivo 300ml 3M'],
    ['FITA DP FACE 9MM', 'Fita Dupla Face 9mm'],
    ['TRINCHA ESMALTE&VERNIZ MASTER"S', "Trincha Esmalte & Verniz Master's"],
    ['RESINA COMP A 1KG', 'Resina Comp A 1kg'],
    ['LUVA DN 50 / DE 60 MM', 'Luva DN 50 / DE 60 mm'],
    ['TRAVA EM X 2,1 KG/M', 'Trava em X 2,1 kg/m'],
    ['COLA A BASE DE AGUA RESISTENTE A UMIDADE', 'Cola à Base de Água Resistente à Umidade'],
    ['LUVA P/M/G', 'Luva P/M/G'],
  ])('%s is %s', (name, expected) => {
    expect(readable(name)).toBe(expected);
  });

  test.each([
    'Conexão Hidráulica Roscável',
    'Hidrômetro Mecânico Econômico',
    'Armário Giratório de Alumínio',
    'Zarcão Balcão Facão',
    'Maçarico Barrica Alvenaria',
    'Eletrodo Metal Plastic',
  ])('has the accents of %s, and no others', (name) => {
    const bare = name.normalize('NFD').replace(/\p{Diacritic}/gu, '');
    expect(readable(bare.toUpperCase())).toBe(name);
  });

  test('opens an abbreviation by the goods that it is on, or leaves it', () => {
    expect(readable('JOELHO RED. 25X20')).toBe('Joelho de Redução 25x20');
    expect(readable('LUMINARIA RED. 18W')).toBe('Luminária Redonda 18W');
    expect(readable('MESA RED. 90CM')).toBe('Mesa Red. 90cm');
    expect(readable('PREGO PT C/100')).toBe('Prego PT com 100');
  });

  test("drops the ERP's marks and keeps a percentage", () => {
    expect(readable('ALCOOL 70% 1L [CAIXA C/12] **% !! #PROMO#')).toBe(
      'Álcool 70% 1L (Caixa com 12)',
    );
    expect(readable('BLOCO *14 X 19* CM')).toBe('Bloco 14 x 19 cm');
  });

  test('is the name itself when nothing else would be left', () => {
    expect(readable('***')).toBe('***');
  });
});

describe('whatever the name', () => {
  const number = fc.stringMatching(/^[0-9]{1,4}([.,/][0-9]{1,3})?$/);
  const piece = fc.oneof(
    number,
    fc.constantFrom(
      ...'REG. TUBO SOLD X x MM MM2 M3 LTS KG A V C/ S/ P/ Nº N. 3M DAGUA UNID. NAO USAR #V# &AMP; É'.split(
        ' ',
      ),
    ),
    fc.constantFrom(...Array.from('*%!#[]()"=+-/.,;°')),
    fc.string({ unit: 'grapheme', maxLength: 2 }),
  );
  const names = fc
    .array(fc.tuple(piece, fc.constantFrom('', ' ', '  ')), { minLength: 1, maxLength: 14 })
    .map((pieces) => pieces.flat().join(''));
  const digitsIn = (text: string) =>
    text
      .replaceAll('²', '2')
      .replaceAll('³', '3')
      .match(/\d+(?:[.,/]\d+)*/g);

  test('no number is changed, lost, added or moved', async () => {
    await fc.assert(
      fc.property(names, (name) => {
        expect(digitsIn(readable(name))).toEqual(digitsIn(name));
      }),
      { numRuns: 3000 },
    );
  });
});
