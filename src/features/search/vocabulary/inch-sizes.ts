interface ProductLine {
  /** A product is of this line when its name has one of these words and none of `unless`. */
  words: string;
  unless?: string;
  /** Inch name and millimetres. */
  sizes: readonly (readonly [string, number])[];
}

/** Inch names are not arithmetic: 1 1/2" is 50 mm in water pipe and 40 mm in sewer pipe. */
// oxfmt-ignore
export const productLines: readonly ProductLine[] = [
  {
    words: 'soldável marrom fria ppr eletroduto conduíte corrugado',
    unless: 'esgoto cobre cpvc',
    sizes: [['1/2', 20], ['3/4', 25], ['1', 32], ['1 1/4', 40], ['1 1/2', 50], ['2', 60], ['2 1/2', 75], ['3', 85], ['4', 110]],
  },
  {
    words: 'esgoto pluvial',
    sizes: [['1 1/2', 40], ['2', 50], ['3', 75], ['4', 100], ['6', 150], ['8', 200]],
  },
  {
    words: 'cobre cpvc',
    unless: 'cabo fio haste',
    sizes: [['1/2', 15], ['3/4', 22], ['1', 28], ['1 1/4', 35], ['1 1/2', 42], ['2', 54]],
  },
  {
    words: 'vergalhão ca coluna estribo',
    sizes: [['3/16', 5], ['1/4', 6.3], ['5/16', 8], ['3/8', 10], ['1/2', 12.5], ['5/8', 16], ['3/4', 20], ['1', 25]],
  },
  {
    words: 'disco esmerilhadeira serra',
    sizes: [['4 3/8', 110], ['4 1/2', 115], ['5', 125], ['6', 150], ['7', 180], ['7 1/4', 185], ['9', 230], ['10', 250], ['12', 300], ['14', 355]],
  },
];
