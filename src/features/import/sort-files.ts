import { isPhotoName } from './match-photos.ts';
import { MAX_PHOTOS } from './photo-limits.ts';

export interface Selection<Item> {
  list: Item | undefined;
  photos: Item[];
  /** Names from the latest choice that are neither the list nor a photo. */
  ignored: string[];
}

export const LIST_EXTENSIONS = [
  '.csv',
  '.xlsx',
  '.xls',
  '.ods',
  '.txt',
  '.tsv',
  '.xml',
  '.htm',
  '.html',
];

/** A new list replaces the old one. Photos add up, a new one replacing its namesake. */
export function addFiles<Item extends { name: string; type: string }>(
  current: Selection<Item>,
  files: readonly Item[],
): Selection<Item> {
  const others = files.filter(({ name }) => !isPhotoName(name));
  // A file chosen alone is meant as the list whatever it is called, and the reader will judge it.
  const list = others.find(
    ({ name, type }) =>
      LIST_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension)) ||
      (files.length === 1 && !type.startsWith('image/')),
  );
  const named = [...current.photos, ...files.filter(({ name }) => isPhotoName(name))];
  const photos = [...new Map(named.map((photo) => [photo.name, photo])).values()];
  return {
    list: list ?? current.list,
    photos: photos.slice(0, MAX_PHOTOS),
    ignored: [...others.filter((file) => file !== list), ...photos.slice(MAX_PHOTOS)].map(
      ({ name }) => name,
    ),
  };
}
