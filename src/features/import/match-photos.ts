import { fold } from '#lib/text.ts';

/** A product that a photo could belong to. */
export interface PhotoOwner {
  reference: string;
  /** From the file's image column. It comes before the reference. */
  photoName?: string;
}

export interface PhotoMatches {
  /** One photo may show several products; no product gets two. */
  matched: { name: string; references: string[] }[];
  unmatched: { name: string; reason: string }[];
}

const EXTENSION = /\.(?:jpe?g|png|webp)$/i;

export function isPhotoName(name: string): boolean {
  return EXTENSION.test(name);
}

/** `imagens\8011.JPG` is `8011`. */
function stemOf(path: string): string {
  return path
    .replace(/^.*[/\\]/, '')
    .replace(EXTENSION, '')
    .normalize('NFC');
}

/** Blind to case and accents, and to what stands in a file's name for the signs it cannot hold. */
function looseKey(stem: string): string {
  return fold(stem).replace(/[/\\:*?"<>|_]/g, '-');
}

/** Those of the references that one of these files could be named after. */
export function referencesNamedBy(
  names: readonly string[],
  references: readonly string[],
): string[] {
  const keys = new Set(names.map((name) => looseKey(stemOf(name))));
  return references.filter((reference) => keys.has(looseKey(reference)));
}

/** A file with the exact name wins. A loose match counts only if it could mean no other product. */
export function matchPhotos(names: readonly string[], owners: readonly PhotoOwner[]): PhotoMatches {
  const byKey = Map.groupBy(names, (name) => looseKey(stemOf(name)));
  const references = new Set(owners.map(({ reference }) => reference));
  const rivals = Map.groupBy(references, looseKey);

  function photoCalled(stem: string, allowsLoose: boolean): string | undefined {
    const alike = byKey.get(looseKey(stem)) ?? [];
    return alike.find((name) => stemOf(name) === stem) ?? (allowsLoose ? alike[0] : undefined);
  }

  const photoOf = new Map<string, string>();
  for (const { reference, photoName } of owners) {
    const listed = photoName && photoCalled(stemOf(photoName), true);
    if (listed) photoOf.set(reference, listed);
  }
  for (const reference of references) {
    const own = photoCalled(reference, rivals.get(looseKey(reference))?.length === 1);
    if (own && !photoOf.has(reference)) photoOf.set(reference, own);
  }

  const shown = Map.groupBy(photoOf.keys(), (reference) => photoOf.get(reference));
  const matches: PhotoMatches = { matched: [], unmatched: [] };
  for (const name of names) {
    const found = shown.get(name);
    if (found) matches.matched.push({ name, references: found });
    else matches.unmatched.push({ name, reason: whyUnmatched(rivals.get(looseKey(stemOf(name)))) });
  }
  return matches;
}

function whyUnmatched(alike: readonly string[] = []): string {
  if (alike.length === 0) return 'Nenhum produto tem esta referência.';
  return alike.length === 1
    ? 'O produto já recebe outra foto.'
    : `Pode ser de mais de um produto: ${alike.join(', ')}.`;
}
