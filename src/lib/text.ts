/** Lower case, no accents, single spaces: the form in which names are compared and sorted. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** `Tubos & Conexões` is `tubos-conexoes`. Empty when the text has no Latin letter or digit. */
export function slugify(text: string): string {
  return fold(text)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}
