import type { Viewer } from '#features/auth/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { can } from '#lib/permissions.ts';
import { person } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { NewReport } from '../contracts.ts';
import { lockLoad } from './lock-load.ts';
import { recordLoadChange } from './record-load-change.ts';
import { hasReport, reportStop } from './report-stop.ts';

const outcomeFacts = { delivered: 'Entregue', failed: 'Não entregue', undone: 'Desfeito' };

/** For a driver who works on paper, or whose phone sent nothing or something wrong. */
export async function reportForDriver(
  tx: Transaction,
  loadId: string,
  report: NewReport,
  viewer: Viewer,
): Promise<void> {
  const load = await lockLoad(tx, loadId);
  if (hasReport(load, report.id)) return;
  const actor = person(viewer.id);
  const { orderId } = await reportStop(tx, load, report, {
    actor,
    checkReplacing(_, reversesMoney) {
      if (!reversesMoney || can(viewer, 'money.refund')) return;
      const message = 'Só o dono pode desfazer um pagamento.';
      throw new ShopError('ENTRY_NOT_REVERSIBLE', { message });
    },
  });
  const facts = { Pedido: `#${shortOrderId(orderId)}`, Resultado: outcomeFacts[report.outcome] };
  await recordLoadChange(tx, load, { actor, action: 'load.stop_reported', facts });
}
