import { addDays } from '#lib/dates.ts';
import type { Period } from './admin-contracts.ts';

export function monthUpTo(day: string): Period {
  return { from: `${day.slice(0, 8)}01`, to: day };
}

export function usualPeriods(today: string): (Period & { label: string })[] {
  const month = monthUpTo(today);
  return [
    { label: 'Este mês', ...month },
    { label: 'Hoje', from: today, to: today },
    { label: '30 dias', from: addDays(today, -29), to: today },
    { label: 'Mês passado', ...monthUpTo(addDays(month.from, -1)) },
  ];
}
