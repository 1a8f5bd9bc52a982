import type { ComponentProps, ReactNode } from 'react';
import { MOST_NOTE_CHARACTERS } from '#features/orders/admin-contracts.ts';
import { parseAmount } from '#lib/money.ts';
import { Select, TextArea, TextField } from '#ui/field.tsx';
import { manualMethods, paymentMethodLabel, type ManualMethod } from '../payment-methods.ts';

export function AmountField(props: ComponentProps<typeof TextField>): ReactNode {
  return <TextField name="amount" inputMode="decimal" autoComplete="off" required {...props} />;
}

/** What is no amount goes as one that the server refuses, in the words it has for that. */
export function typedCents(typed = ''): number {
  return parseAmount(typed) ?? Number.NaN;
}

/** @param children Options that go before the usual ones. */
export function MethodField({
  label,
  defaultValue,
  children,
}: {
  label: string;
  defaultValue?: ManualMethod;
  children?: ReactNode;
}): ReactNode {
  return (
    <Select label={label} name="method" defaultValue={defaultValue}>
      {children}
      {manualMethods.map((method) => (
        <option key={method} value={method}>
          {paymentMethodLabel(method)}
        </option>
      ))}
    </Select>
  );
}

export function chosenMethod(chosen?: string): ManualMethod | undefined {
  return manualMethods.find((method) => method === chosen);
}

export function ReasonField(): ReactNode {
  return (
    <TextArea
      name="reason"
      label="Motivo"
      hint="O cliente não vê este texto."
      required
      rows={2}
      maxLength={MOST_NOTE_CHARACTERS}
    />
  );
}
