import { skipToken, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportPreview } from '../server/preview-rows.ts';
import type { Progress } from './progress-bar.tsx';
import { stageList, type Instructions, type Staging } from './stage-list.ts';

export interface StagedListState {
  query: UseQueryResult<Staging>;
  progress: Progress;
  instructions: Instructions;
  instruct: (instructions: Instructions) => void;
  replacePreview: (preview: ImportPreview) => void;
}

let filesChosen = 0;

/** A file has no identity that a query's key could hold, so each choice of one gets a number. */
function readingOf(file: File | undefined): {
  file?: File;
  key: number;
  instructions: Instructions;
} {
  return { file, key: ++filesChosen, instructions: { choices: {}, forgets: false } };
}

/** Reads and stages the file, again after each instruction. */
export function useStagedList(file: File | undefined): StagedListState {
  const [reading, setReading] = useState(() => readingOf(file));
  if (reading.file !== file) setReading(readingOf(file));
  const { key, instructions } = reading;
  const instruct = (next: Instructions): void => setReading({ ...reading, instructions: next });

  const [progress, setProgress] = useState<Progress>({ label: 'Lendo o arquivo...', share: 0 });
  const queryClient = useQueryClient();
  const queryKey = ['import', 'staging', key, instructions];

  const query = useQuery<Staging>({
    queryKey,
    queryFn: file ? ({ signal }) => stageList(file, instructions, setProgress, signal) : skipToken,
    // What the owner is checking must not change under their eyes, nor be staged again unasked.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
    structuralSharing: false,
    placeholderData: (previous, from) => (from?.queryKey.includes(key) ? previous : undefined),
  });

  const replacePreview = (preview: ImportPreview): void => {
    queryClient.setQueryData<Staging>(queryKey, (list) =>
      list?.status === 'staged' ? { ...list, preview } : list,
    );
  };
  return { query, progress, instructions, instruct, replacePreview };
}
