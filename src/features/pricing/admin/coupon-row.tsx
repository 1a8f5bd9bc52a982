import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Badge, type BadgeVariant } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import type { Coupon, ListedCoupon } from '../coupon-contracts.ts';
import { benefitOf } from '../coupon-facts.ts';
import { couponStateOn, type CouponState } from '../judge-coupon.ts';
import { CouponDialog } from './coupon-dialog.tsx';
import { couponsApi } from './coupons-api.ts';

const badges: Record<CouponState, [label: string, variant: BadgeVariant]> = {
  live: ['Valendo', 'success'],
  scheduled: ['Agendado', 'outline'],
  paused: ['Pausado', 'warning'],
  ended: ['Vencido', 'secondary'],
  spent: ['Esgotado', 'secondary'],
};

function termsOf(coupon: Coupon): string {
  const { uses, mostUses, mostUsesPerCustomer, minimumCents, firstDay, lastDay } = coupon;
  const terms = [
    mostUses ? `${uses} de ${counted(mostUses, 'uso')}` : counted(uses, 'uso'),
    mostUsesPerCustomer && `${mostUsesPerCustomer} por cliente`,
    minimumCents && `a partir de ${formatMoney(minimumCents)}`,
    firstDay && `desde ${formatDay(firstDay)}`,
    lastDay && `até ${formatDay(lastDay)}`,
  ];
  return terms.filter(Boolean).join(' · ');
}

export function CouponRow({ coupon, today }: { coupon: ListedCoupon; today: string }): ReactNode {
  const { code, isActive, wasUsed } = coupon;
  const param = { id: coupon.id };
  const [label, variant] = badges[couponStateOn(today, coupon)];
  const toggle = useAction({
    run: () => answerTo(couponsApi[':id'].$patch({ param, json: { isActive: !isActive } })),
    success: (saved) => ({ title: saved.isActive ? 'Cupom reativado' : 'Cupom pausado' }),
  });

  return (
    <li className="flex flex-wrap items-center gap-2 p-4">
      <div className="min-w-0 flex-1 basis-64">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="font-bold text-heading">{code}</h2>
          <Badge variant={variant}>{label}</Badge>
        </div>
        <p className="text-sm font-semibold">{benefitOf(coupon.discount)}</p>
        <p className="text-sm text-muted">{termsOf(coupon)}</p>
      </div>
      <CouponDialog coupon={coupon} />
      <Button variant="ghost" size="sm" busy={toggle.isPending} onClick={() => toggle.mutate()}>
        {isActive ? 'Pausar' : 'Reativar'}
      </Button>
      {!wasUsed && (
        <ActionDialog
          opener={{ label: 'Excluir', variant: 'ghost', size: 'sm', className: 'text-danger!' }}
          title={`Excluir o cupom ${code}?`}
          confirmLabel="Excluir cupom"
          destructive
          success={{ title: 'Cupom excluído' }}
          run={() => answerTo(couponsApi[':id'].$delete({ param }))}
        />
      )}
    </li>
  );
}
