import { formatPercent } from '#features/pricing/basis-points.ts';
import { formatDay } from '#lib/dates.ts';
import type { BulkEdit } from './contracts.ts';

export const ACTION_LABELS: Record<BulkEdit['action'], string> = {
  price: 'Reajustar o preço de venda',
  cost: 'Reajustar o custo',
  offer: 'Criar oferta',
  'end-offer': 'Encerrar ofertas',
  brand: 'Definir a marca',
  category: 'Mover para uma categoria',
  feature: 'Destacar',
  unfeature: 'Tirar destaque',
  archive: 'Arquivar',
  unarchive: 'Desarquivar',
};

/** What the history and the audit call it. */
export function editTitle(edit: BulkEdit, categoryName = ''): string {
  switch (edit.action) {
    case 'price':
    case 'cost': {
      const move = edit.basisPoints > 0 ? 'Aumento' : 'Redução';
      const amount = edit.action === 'price' ? 'preço' : 'custo';
      return `${move} de ${formatPercent(Math.abs(edit.basisPoints))} no ${amount}`;
    }
    case 'offer':
      return `Oferta de ${formatPercent(edit.discountBasisPoints)} até ${formatDay(edit.lastDay)}`;
    case 'brand':
      return `Marca ${edit.brand}`;
    case 'category':
      return `Mover para ${categoryName}`;
    case 'end-offer':
    case 'feature':
    case 'unfeature':
    case 'archive':
    case 'unarchive':
      return ACTION_LABELS[edit.action];
  }
}
