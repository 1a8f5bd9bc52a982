/** The list of Grandes Marcas that a new shop starts with. */
export const startingBrands = [
  'Amanco',
  'Durax',
  'Max',
  'Tenace',
  'Ilumi',
  'Cascola',
  '3M',
  'Herc',
] as const;
