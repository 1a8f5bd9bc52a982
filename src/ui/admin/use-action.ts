import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '#lib/api.ts';
import { toast, type Toast } from '../toast.ts';

interface Action<Input, Result> {
  run: (input: Input) => Promise<Result>;
  success?: Toast | ((result: Result, input: Input) => Toast);
  /** The title of the toast that carries the server's refusal. Null: the caller shows it. */
  failure?: string | null;
  onDone?: (result: Result) => void;
}

/** A change made from the admin: it reports its outcome and refreshes whatever is on screen. */
export function useAction<Input = void, Result = unknown>({
  run,
  success,
  failure = 'Erro',
  onDone,
}: Action<Input, Result>): UseMutationResult<Result, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => run(input),
    async onSuccess(result, input) {
      await queryClient.invalidateQueries();
      if (success) toast(typeof success === 'function' ? success(result, input) : success);
      onDone?.(result);
    },
    onError(error) {
      if (failure) toast({ title: failure, description: messageOf(error), variant: 'destructive' });
      // A refusal often means that someone else got there first.
      void queryClient.invalidateQueries();
    },
  });
}
