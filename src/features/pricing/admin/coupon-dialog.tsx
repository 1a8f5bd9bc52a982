import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatAmount } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { Submission } from '#ui/admin/use-submission.ts';
import { Select, TextField } from '#ui/field.tsx';
import { LONGEST_COUPON_CODE } from '../coupon-code.ts';
import type { Coupon } from '../coupon-contracts.ts';
import type { OrderDiscount } from '../order-discount.ts';
import { readTypedCoupon } from '../typed-coupon.ts';
import { couponsApi } from './coupons-api.ts';

function sizeOf(discount: OrderDiscount): string {
  if (discount.kind === 'percent') return formatQuantity(discount.basisPoints / 100);
  return discount.kind === 'amount' ? formatAmount(discount.cents) : '';
}

function CouponFields({ coupon }: { coupon: Coupon | undefined }): ReactNode {
  // As the dialog opened: the screen behind it refreshes by itself.
  const [shown] = useState(coupon);
  const [kind, setKind] = useState<string>(shown?.discount.kind ?? 'percent');
  const limit = { inputMode: 'numeric', placeholder: 'Sem limite' } as const;

  return (
    <div className="grid grid-cols-2 items-end gap-x-3 gap-y-4">
      {!shown && (
        <TextField
          label="Código"
          name="code"
          className="col-span-2"
          placeholder="OBRA10"
          autoCapitalize="characters"
          autoComplete="off"
          maxLength={LONGEST_COUPON_CODE}
        />
      )}
      <Select
        label="Tipo"
        name="kind"
        value={kind}
        onChange={({ target }) => setKind(target.value)}
      >
        <option value="percent">Percentual</option>
        <option value="amount">Valor</option>
        <option value="free_freight">Frete grátis</option>
      </Select>
      {kind === 'free_freight' ? (
        <p className="text-sm text-muted">Só onde uma zona de entrega cobra frete.</p>
      ) : (
        <TextField
          key={kind}
          label={kind === 'percent' ? 'Desconto (%)' : 'Desconto (R$)'}
          name="size"
          inputMode="decimal"
          defaultValue={shown?.discount.kind === kind ? sizeOf(shown.discount) : ''}
        />
      )}
      <TextField
        label="Primeiro dia"
        name="firstDay"
        type="date"
        defaultValue={shown?.firstDay ?? ''}
      />
      <TextField
        label="Último dia"
        name="lastDay"
        type="date"
        defaultValue={shown?.lastDay ?? ''}
      />
      <TextField
        label="Limite de usos"
        name="mostUses"
        {...limit}
        defaultValue={shown?.mostUses ?? ''}
      />
      <TextField
        label="Usos por cliente"
        name="mostUsesPerCustomer"
        {...limit}
        defaultValue={shown ? (shown.mostUsesPerCustomer ?? '') : 1}
      />
      <TextField
        label="Compra mínima (R$)"
        name="minimum"
        className="col-span-2"
        inputMode="decimal"
        placeholder="Opcional"
        defaultValue={shown?.minimumCents ? formatAmount(shown.minimumCents) : ''}
      />
    </div>
  );
}

/** Adds a coupon, or edits the one given. */
export function CouponDialog({ coupon }: { coupon?: Coupon }): ReactNode {
  function save(typed: Record<string, string | undefined>, { key, seen }: Submission) {
    const terms = readTypedCoupon(typed);
    return answerTo(
      coupon
        ? couponsApi[':id'].$patch({ param: { id: coupon.id }, json: { ...terms, seen } })
        : couponsApi.index.$post({ json: { ...terms, code: typed.code ?? '' } }, keyed(key)),
    );
  }

  return (
    <ActionDialog
      opener={
        coupon ? { label: 'Editar', variant: 'outline', size: 'sm' } : { label: 'Novo cupom' }
      }
      title={coupon ? `Editar ${coupon.code}` : 'Novo cupom'}
      description={
        coupon ? 'Os pedidos já feitos não mudam.' : 'Sem datas, vale desde já e não vence.'
      }
      confirmLabel="Salvar cupom"
      success={{ title: 'Cupom salvo' }}
      editing={coupon}
      run={save}
    >
      <CouponFields coupon={coupon} />
    </ActionDialog>
  );
}
