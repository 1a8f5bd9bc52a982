import { copyText } from '#ui/admin/copy-text.ts';

export function copyPaymentLink(url: string): Promise<void> {
  return copyText(url, {
    title: 'Link copiado!',
    description: 'O link de pagamento foi copiado para a área de transferência.',
  });
}
