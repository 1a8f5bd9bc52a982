import { contrastOf, hexOf, oklchOf, type Oklch } from './oklch.ts';

/** The colours that an owner can change, as `theme.css` starts them. */
export const startingPalette = {
  brand: '#12304f',
  brandDeep: '#0b2036',
  brandLight: '#1f4a75',
  brandSoft: '#e6edf5',
  onBrand: '#c5d3e2',
  heading: '#12304f',
  accent: '#e8590c',
  primary: '#c2450a',
  primaryDeep: '#9f3806',
  primarySoft: '#fff1e7',
  highlight: '#ffc53d',
};

export type Palette = typeof startingPalette;

const AA = 4.5;
const WHITE = '#ffffff';
/** The darkest of the page's own backgrounds. */
const SUNKEN = '#ece8e1';
/** A panel that stands this far from white has room for a tinted text and a yellow one. */
const PANEL_CONTRAST = 7.2;
const BURNT_ORANGE_HUE = 38;

const isGrey = ({ chroma }: Oklch): boolean => chroma < 0.035;
const isWarm = ({ hue }: Oklch): boolean => hue < 125 || hue > 345;
const isBright = (colour: Oklch): boolean => colour.lightness > 0.68 && colour.chroma > 0.07;
/** Darkened, a yellow is olive, and no longer the shop's colour. */
const isYellow = ({ hue, lightness }: Oklch): boolean => hue > 58 && hue < 125 && lightness > 0.65;
/** An orange still makes a good button, but a panel of it is brown. */
const isOrange = ({ hue, lightness }: Oklch): boolean => hue > 38 && hue <= 58 && lightness > 0.65;
const darkensWell = (colour: Oklch): boolean => !isGrey(colour) && !isYellow(colour);

function tone({ chroma, hue }: Oklch, lightness: number, mostChroma = chroma): Oklch {
  return { lightness, chroma: Math.min(chroma, mostChroma), hue };
}

/** The nearest colour of the same hue that stands out from every background. */
function legible(colour: Oklch, backgrounds: [string, ...string[]], least = AA): string {
  const step = contrastOf(backgrounds[0], WHITE) < AA ? -0.005 : 0.005;
  for (let { lightness } = colour; lightness > 0 && lightness < 1; lightness += step) {
    const hex = hexOf({ ...colour, lightness });
    if (backgrounds.every((background) => contrastOf(hex, background) >= least)) return hex;
  }
  return step < 0 ? '#000000' : WHITE;
}

/** Panels are dark. Colours that cannot be, such as yellow and white, get charcoal to shine on. */
function panelColour(main: Oklch, second: Oklch): Oklch {
  const source =
    isGrey(main) && main.lightness < 0.5
      ? main
      : [main, second].find((colour) => darkensWell(colour) && !isOrange(colour));
  if (!source) return tone(main, 0.26, 0.008);
  const dark = legible(tone(source, Math.max(source.lightness, 0.22)), [WHITE], PANEL_CONTRAST);
  return oklchOf(dark);
}

function highlightColour(chosen: Oklch[], panel: Oklch): Oklch {
  const bright =
    chosen.find(isYellow) ?? chosen.find((colour) => isOrange(colour) || isBright(colour));
  if (bright && !isGrey(bright)) return bright;
  // A red made light enough is pink, so warm panels keep the trade's yellow.
  if (isGrey(panel) || isWarm(panel)) return oklchOf(startingPalette.highlight);
  return { lightness: 0.88, chroma: 0.13, hue: panel.hue };
}

/** Every text on every background passes AA, whatever the two colours. Either may be blank. */
export function paletteFrom(mainHex: string, secondHex: string): Palette {
  if (!mainHex && !secondHex) return startingPalette;
  const main = oklchOf(mainHex || startingPalette.brand);
  const second = secondHex ? oklchOf(secondHex) : main;

  const panel = panelColour(main, second);
  const brand = hexOf(panel);
  const brandDeep = hexOf(tone(panel, panel.lightness * 0.78));
  const brandLight = legible(tone(panel, panel.lightness + 0.09), [WHITE], 5.8);
  const brandSoft = hexOf(tone(panel, 0.95, 0.016));

  const lively = [second, main].find((colour) => !isGrey(colour)) ?? panel;
  const chosen = [second, main].find(darkensWell) ?? panel;
  const action = isOrange(chosen) ? { ...chosen, hue: BURNT_ORANGE_HUE } : chosen;
  const primarySoft = hexOf(tone(lively, 0.965, 0.025));
  const primary = legible(tone(action, Math.max(action.lightness, 0.32)), [
    SUNKEN,
    brandSoft,
    primarySoft,
  ]);

  return {
    brand,
    brandDeep,
    brandLight,
    brandSoft,
    onBrand: legible(tone(panel, 0.87, 0.03), [brandLight, brand]),
    // Titles and prices in a full red or green would read as errors or as successes.
    heading: hexOf(tone(panel, Math.min(panel.lightness, 0.3), 0.05)),
    accent: hexOf(tone(lively, Math.min(Math.max(lively.lightness, 0.62), 0.82))),
    primary,
    primaryDeep: hexOf(tone(action, oklchOf(primary).lightness * 0.85)),
    primarySoft,
    highlight: legible(highlightColour([second, main], panel), [brand, brandDeep]),
  };
}
