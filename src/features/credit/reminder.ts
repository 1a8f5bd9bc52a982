import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { AccountList, ListedAccount } from './admin-contracts.ts';

/** What staff send on WhatsApp to a customer who is late. */
export function reminderFor(
  { name, overdueCents, owedCents, dueOn }: ListedAccount,
  shop: AccountList['shop'],
): string {
  const since = dueOn ? `, desde ${formatDay(dueOn)}` : '';
  const lines = [
    `Olá, ${name.split(' ')[0]}! Aqui é da loja ${shop.name}.`,
    `Sua conta tem ${formatMoney(overdueCents)} em atraso${since}.`,
    owedCents > overdueCents && `Com o que ainda vai vencer, são ${formatMoney(owedCents)}.`,
    shop.pixKey && `Nossa chave Pix: ${shop.pixKey}`,
    'Se você já pagou, nos mande o comprovante. Obrigado!',
  ];
  return lines.filter(Boolean).join('\n');
}
