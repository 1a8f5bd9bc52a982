// A setting is a text, so one that holds a list has an entry on each line.

export const MOST_BRANDS = 24;

export function brandsIn(list: string): string[] {
  return list
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Each picture's address, by its category's id. */
export function categoryPicturesIn(list: string): Map<string, string> {
  const lines = list.split('\n').filter(Boolean);
  return new Map(lines.map((line) => line.split(' ')).map(([id = '', url = '']) => [id, url]));
}

export function categoryPictureList(pictures: ReadonlyMap<string, string>): string {
  return [...pictures]
    .filter(([, url]) => url)
    .map((entry) => entry.join(' '))
    .sort()
    .join('\n');
}
