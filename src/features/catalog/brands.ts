/** The brands that have a tile on the home page and on /marcas. */
export const featuredBrands = [
  'Amanco',
  'Durax',
  'Max',
  'Tenace',
  'Ilumi',
  'Cascola',
  '3M',
  'Herc',
] as const;
