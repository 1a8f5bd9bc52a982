/** The colours that a list is filtered by, in the order in which they are offered. */
export const colourNames = {
  branco: 'Branco',
  preto: 'Preto',
  cinza: 'Cinza',
  azul: 'Azul',
  verde: 'Verde',
  amarelo: 'Amarelo',
  laranja: 'Laranja',
  vermelho: 'Vermelho',
  rosa: 'Rosa',
  roxo: 'Roxo',
  marrom: 'Marrom',
  bege: 'Bege',
  prata: 'Prata',
  dourado: 'Dourado',
  incolor: 'Incolor',
} as const;

type Colour = keyof typeof colourNames;

export interface Shade {
  /** Folded. The first names the shade. */
  spellings: readonly string[];
  colour: Colour;
  hex: string;
  /** Sand, concrete and copper are goods, unless the product is a paint. */
  isOnlyOfPaint: boolean;
}

type Row = readonly [spellings: string, colour: Colour, hex: string];

const ofAnything: readonly Row[] = [
  ['branco|branca|brancos|brancas|bco|bca', 'branco', '#FAFAF7'],
  ['preto|preta|pretos|pretas|pto|pta', 'preto', '#2E3238'],
  ['cinza', 'cinza', '#969DA6'],
  ['grafite|cinza grafite|cinza chumbo|cinza escuro', 'cinza', '#555B63'],
  ['azul|azuis', 'azul', '#2B7FD0'],
  ['verde|verdes', 'verde', '#2F9E55'],
  ['amarelo|amarela|amarelos|amarelas', 'amarelo', '#FFC926'],
  ['laranja', 'laranja', '#F57C1F'],
  ['vermelho|vermelha|vermelhos|vermelhas', 'vermelho', '#D7312E'],
  ['rosa|pink', 'rosa', '#E88FAE'],
  ['roxo|roxa|violeta', 'roxo', '#7A48B0'],
  ['lilas', 'roxo', '#BDA3DB'],
  ['marrom', 'marrom', '#7A4B2C'],
  ['bege', 'bege', '#DEC9A5'],
  ['marfim', 'bege', '#F3E8C8'],
  ['prata|prateado|prateada', 'prata', '#C3C8CE'],
  ['dourado|dourada', 'dourado', '#D2A53A'],
  ['incolor|transparente', 'incolor', '#E9F0F2'],
];

const ofPaint: readonly Row[] = [
  ['gelo|branco gelo', 'branco', '#E4E6E1'],
  ['cinza claro|platina', 'cinza', '#C6CACE'],
  ['concreto', 'cinza', '#A5A398'],
  ['azul claro|azul ceu|azul celeste|azul sereno', 'azul', '#92C4EB'],
  ['azul escuro|azul marinho|azul profundo|azul del rey', 'azul', '#1C3F7C'],
  ['verde claro|verde erva-doce|verde limao', 'verde', '#B6D79A'],
  ['verde escuro|verde colonial|verde musgo', 'verde', '#23553A'],
  ['verde oliva', 'verde', '#7B8446'],
  ['pessego|salmao', 'laranja', '#F6C19E'],
  ['terracota|ceramica', 'laranja', '#B9603C'],
  ['vinho|bordo', 'vermelho', '#7B2235'],
  ['tabaco|chocolate|imbuia|nogueira|ipe', 'marrom', '#573926'],
  ['mogno|cedro|cerejeira|cobre', 'marrom', '#9A5230'],
  ['areia|camurca', 'bege', '#CDB592'],
  ['palha|perola|creme|algodao egipcio', 'bege', '#EDE0C0'],
  ['aluminio|cromado', 'prata', '#CFD4DA'],
  ['ouro', 'dourado', '#D2A53A'],
];

function shadesOf(rows: readonly Row[], isOnlyOfPaint: boolean): Shade[] {
  return rows.map(([names, colour, hex]) => ({
    spellings: names.split('|'),
    colour,
    hex,
    isOnlyOfPaint,
  }));
}

export const shades: readonly Shade[] = [
  ...shadesOf(ofAnything, false),
  ...shadesOf(ofPaint, true),
];

export function hexOfColour(colour: string): string {
  return shades.find((shade) => shade.colour === colour)?.hex ?? 'none';
}

/** The folded words that are a colour in any product's name. */
export const colourWords: ReadonlySet<string> = new Set(
  ofAnything.flatMap(([names]) => names.split('|')).filter((name) => !name.includes(' ')),
);

/** A folded name that starts like this is a paint's. */
export const PAINT =
  /^(tinta|esmalte|verniz|spray|latex|acrilic[oa]|textura|grafiato|rejunte|corante|stain|tingidor)\b/;
