import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { answerTo } from '#lib/api.ts';
import { matchPhotos, type PhotoOwner } from '../match-photos.ts';
import { importApi } from './import-api.ts';
import type { PhotoPlan } from './run-import.ts';
import type { StagedList } from './stage-list.ts';

/** A rejected row changes nothing, so its image column claims no photo. */
function ownersIn({ photoOwners, preview }: StagedList): PhotoOwner[] {
  const rejected = new Set(preview.rejected.map(({ reference }) => reference));
  return photoOwners.filter(({ reference }) => !rejected.has(reference));
}

/** Which product each photo is for, among the file's and the catalogue's. Undefined until known. */
export function usePhotoPlan(
  files: readonly File[],
  list: StagedList | undefined,
): { query: UseQueryResult; plan: PhotoPlan | undefined } {
  const names = useMemo(() => files.map(({ name }) => name), [files]);
  const query = useQuery({
    queryKey: ['import', 'photo-owners', names],
    queryFn: () => answerTo(importApi['photo-owners'].$post({ json: { names } })),
    enabled: names.length > 0,
    gcTime: 0,
  });

  const plan = useMemo(() => {
    if (names.length === 0) return { matched: [], unmatched: [] };
    if (!query.data) return undefined;
    const stored = query.data.references.map((reference) => ({ reference }));
    const { matched, unmatched } = matchPhotos(names, [...(list ? ownersIn(list) : []), ...stored]);
    const owners = new Map(matched.map(({ name, references }) => [name, references]));
    return {
      unmatched,
      matched: files.flatMap((file) => {
        const references = owners.get(file.name);
        return references ? { file, references } : [];
      }),
    };
  }, [files, names, list, query.data]);
  return { query, plan };
}
