/** Each unit that can follow a number, with its other spellings, folded. */
export const unitSpellings: Readonly<Record<string, string>> = {
  mm: 'milimetro milimetros',
  cm: 'cms centimetro centimetros',
  m: 'mt mts mtr mtrs metro metros',
  mm2: '',
  m2: 'mt2',
  m3: 'mt3',
  pol: '" polegada polegadas poleg',
  ml: 'mls',
  l: 'lt lts ltr ltrs litro litros',
  g: 'gr grs grama gramas',
  kg: 'kgs kilo kilos quilo quilos',
  a: 'amp amps ampere amperes',
  v: 'volt volts',
  w: 'wt wts watt watts wats',
  kw: '',
  cv: 'hp',
  graus: 'grau',
};

/** Goes before a unit in a pattern. The `a` of `9 a 19 mm` is no ampere, but that of `10 a 250 v` is. */
export const NOT_A_RANGE = String.raw`(?! a \d+(?![\d/]* ?v))`;

/** Units of one row measure the same thing: each is so many of the smallest. */
export const unitScales: readonly Readonly<Record<string, number>>[] = [
  { mm: 1, cm: 10, m: 1000 },
  { ml: 1, l: 1000 },
  { g: 1, kg: 1000 },
  { w: 1, kw: 1000 },
];

/** Units written for one another: a cable's section is said in millimetres. */
export const looseUnits: Readonly<Record<string, string>> = { mm: 'mm2', mm2: 'mm' };

/** Goods whose size is said in centimetres, with no unit, whatever unit their name uses. */
export const centimetreLines = 'porta janela batente concreto';

/** In amperes. */
export const breakerRatings = [6, 10, 15, 16, 20, 25, 30, 32, 35, 40, 50, 60, 63, 70, 80, 90, 100];
