import {
  useIsMutating,
  useMutation,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { hc } from 'hono/client';
import { messageOf } from '#lib/api.ts';
import { toast } from '#ui/toast.ts';
import type { tidyRoutes } from '../server/routes.ts';

export const tidyApi = hc<typeof tidyRoutes>('/api/import/tidy');
export const reviewApi = tidyApi[':id'];

const CHOICE = 'tidy-choice';

/** Saves a tick. Ticks are sent in turn, so that the last one made is the one that stands. */
export function useChoice<Choice>(
  save: (choice: Choice) => Promise<unknown>,
): UseMutationResult<unknown, Error, Choice> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationKey: [CHOICE],
    scope: { id: CHOICE },
    mutationFn: (choice: Choice) => save(choice),
    onError: (error) =>
      toast({ title: 'Não foi salvo', description: messageOf(error), variant: 'destructive' }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['tidy'] }),
  });
}

export function useIsChoosing(): boolean {
  return useIsMutating({ mutationKey: [CHOICE] }) > 0;
}
