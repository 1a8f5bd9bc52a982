import { toast } from '#ui/toast.ts';

/** @param errors A flat form's errors, in the order of its fields. */
export function reportInvalid(errors: Record<string, { message?: string } | undefined>): void {
  const [first] = Object.values(errors);
  toast({ title: 'Erro de validação', description: first?.message, variant: 'destructive' });
}
