import { shades, type Shade } from '#features/search/vocabulary/colours.ts';
import { slugify } from '#lib/text.ts';

/** The colours of a drawing that are the product's own: from -1, black, to 1, white. */
type Tones = Readonly<Record<string, number>>;

const blue = { '#1D5FA3': -0.25, '#2B7FD0': 0, '#6FB1EE': 0.35 };
const yellow = { '#E0A012': -0.2, '#FFC53D': 0, '#FFE08F': 0.35, '#8A6208': -0.55 };
const orange = { '#BC4506': -0.2, '#E8590C': 0, '#FF8A47': 0.25 };
const black = { '#2A3039': -0.25, '#3F4854': 0, '#66707D': 0.3 };
const white = { '#AEB8C4': -0.35, '#CBD2DB': -0.2, '#ECEFF3': 0.1, '#FFFFFF': 0 };
const label = { '#E8590C': -0.12, '#FFC53D': 0, '#BC4506': -0.3 };

const paints: Readonly<Record<string, Tones>> = {
  'lata-de-tinta': label,
  tinta: label,
  spray: orange,
  massa: orange,
  argamassa: orange,
};

const tonesByDrawing: Readonly<Record<string, Tones>> = {
  ...paints,
  cabo: blue,
  lona: blue,
  capacete: yellow,
  eletroduto: yellow,
  colete: orange,
  'fita-isolante': black,
  'abracadeira-de-nylon': black,
  plugue: black,
  bota: black,
  balde: black,
  marcador: black,
  tomada: white,
  interruptor: white,
  placa: white,
  'assento-sanitario': white,
  mangueira: { '#21784A': -0.25, '#2F9E63': 0, '#6CC592': 0.35 },
  corda: { '#B9975A': -0.25, '#E2C892': 0, '#F6E7C4': 0.35 },
};

export function hasColours(drawing: string): boolean {
  return drawing in tonesByDrawing;
}

function isDrawnIn(drawing: string, { isOnlyOfPaint }: Shade): boolean {
  return drawing in (isOnlyOfPaint ? paints : tonesByDrawing);
}

/** Under /ilustracoes, without its extension. */
export function colouredName(drawing: string, shade: Shade | null): string {
  if (!shade || !isDrawnIn(drawing, shade)) return drawing;
  return `${drawing}/${slugify(shade.spellings[0] ?? '')}`;
}

/** Every coloured drawing there is. An image takes no colour from its page, so each is a file. */
export function colourings(): { drawing: string; shade: Shade }[] {
  return Object.keys(tonesByDrawing).flatMap((drawing) =>
    shades.filter((shade) => isDrawnIn(drawing, shade)).map((shade) => ({ drawing, shade })),
  );
}

function toned(hex: string, tone: number): string {
  return hex.replace(/[0-9A-F]{2}/g, (pair) => {
    const level = parseInt(pair, 16);
    const mixed = level + (tone < 0 ? level : 255 - level) * tone;
    return Math.round(mixed).toString(16).padStart(2, '0');
  });
}

export function recolour(svg: string, drawing: string, { hex }: Shade): string {
  return svg.replace(/#[0-9A-F]{6}/g, (drawn) => {
    const tone = tonesByDrawing[drawing]?.[drawn];
    return tone === undefined ? drawn : toned(hex, tone);
  });
}
