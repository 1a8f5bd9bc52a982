import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { themeVariables } from '../theme.ts';
import { contrastOf, hexOf, oklchOf } from './oklch.ts';
import { paletteFrom, type Palette } from './palette.ts';

const css = readFileSync('src/ui/theme.css', 'utf8');
const declared = (variable: string) => new RegExp(`${variable}: (#\\w+);`).exec(css)?.[1] ?? '';
const [page, sunken, muted, ink] = ['page', 'sunken', 'muted', 'ink'].map((name) =>
  declared(`--color-${name}`),
);
const WHITE = '#ffffff';

/** Each colour of text, then the backgrounds it is written on. */
function illegiblePairs(colours: Palette) {
  const panels = [colours.brand, colours.brandDeep, colours.brandLight];
  const tints = [colours.brandSoft, colours.primarySoft];
  const papers = [WHITE, page, ...tints];
  return [
    [WHITE, ...panels, colours.primary, colours.primaryDeep],
    [colours.onBrand, ...panels],
    [colours.highlight, colours.brand, colours.brandDeep],
    [colours.heading, ...papers, sunken],
    [colours.brandLight, ...papers],
    [colours.primary, ...papers, sunken],
    [colours.primaryDeep, ...papers, sunken],
    [muted, ...tints],
    [ink, ...tints],
  ].flatMap(([text = '', ...backgrounds]) =>
    backgrounds
      .filter((background) => !(contrastOf(text, background) >= 4.5))
      .map((background) => `${text} on ${background}`),
  );
}

const anyColour = fc
  .tuple(fc.nat(255), fc.nat(255), fc.nat(255))
  .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`);

test('measures contrast as WCAG does', () => {
  expect(contrastOf('#000000', WHITE)).toBeCloseTo(21);
  expect(contrastOf('#767676', WHITE)).toBeCloseTo(4.54, 2);
});

test('a colour survives the trip to OKLCH and back', async () => {
  await fc.assert(
    fc.property(anyColour, (hex) => {
      expect(hexOf(oklchOf(hex))).toBe(hex);
    }),
  );
});

test('any one or two colours give a palette that passes AA', async () => {
  await fc.assert(
    fc.property(anyColour, fc.option(anyColour, { nil: '' }), (main, second) => {
      expect(illegiblePairs(paletteFrom(main, second))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

const extremes = ['#ffff00', WHITE, '#000000', '#808080', '#ff0000', '#00ff00', '#0000ff'];

test.each(extremes)('so does %s, alone and beside each other extreme', (colour) => {
  for (const other of ['', ...extremes]) {
    expect(illegiblePairs(paletteFrom(colour, other))).toEqual([]);
    expect(illegiblePairs(paletteFrom(other, colour))).toEqual([]);
  }
});

test('a colour that is already legible is used as it is', () => {
  expect(paletteFrom('#14532d', '#b91c1c')).toMatchObject({ brand: '#14532d', primary: '#b91c1c' });
});

test('a yellow stays yellow, on charcoal or on the other colour', () => {
  expect(paletteFrom('#ffd400', '').highlight).toBe('#ffd400');
  expect(oklchOf(paletteFrom('#ffd400', '').brand).chroma).toBeLessThan(0.02);
  expect(paletteFrom('#ffd400', '#0b3d91')).toMatchObject({
    brand: '#0b3d91',
    highlight: '#ffd400',
  });
});

test('with no colour chosen, the theme is the style sheet’s', () => {
  const blank = { main_colour: '', second_colour: '', logo_url: '' };
  const colours = Object.entries(themeVariables(blank)).filter(([name]) => name.includes('color'));
  expect(colours).toHaveLength(11);
  expect(colours).toEqual(colours.map(([name]) => [name, declared(name)]));
});
