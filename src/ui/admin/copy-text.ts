import { toast, type Toast } from '../toast.ts';

export async function copyText(text: string, copied: Toast): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    toast({ title: 'Não foi possível copiar', description: text, variant: 'destructive' });
  }
}
