import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { formatAmount, optionalCents } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { Statement } from '../contracts.ts';
import { CreditFigures } from '../ui/credit-figures.tsx';
import { creditApi, useStatement } from './credit-api.ts';
import { PayAccountButton } from './pay-account-button.tsx';

const USUAL_DUE_DAY = 10;

function LimitButton({ customer: { id }, credit: { limitCents, dueDay } }: Statement): ReactNode {
  return (
    <ActionDialog
      opener={{ label: limitCents === null ? 'Liberar fiado' : 'Mudar limite', variant: 'outline' }}
      title="Fiado"
      description="Vale para as próximas compras, no balcão e no site."
      confirmLabel="Salvar fiado"
      success={{ title: 'Fiado atualizado' }}
      editing={{ limitCents, dueDay }}
      run={({ limit, day }, { seen }) => {
        const cents = optionalCents(limit);
        // JSON would send what is no amount as null, which takes the limit away.
        const json = { limitCents: Number.isNaN(cents) ? 0 : cents, dueDay: Number(day), seen };
        return answerTo(creditApi[':id'].$put({ param: { id }, json }));
      }}
    >
      <TextField
        label="Limite (R$)"
        name="limit"
        inputMode="decimal"
        autoComplete="off"
        required={limitCents === null}
        hint={
          limitCents !== null &&
          'Em branco, o cliente não compra mais fiado. O que ele deve continua na conta.'
        }
        defaultValue={limitCents === null ? '' : formatAmount(limitCents)}
      />
      <TextField
        label="Dia do vencimento"
        name="day"
        inputMode="numeric"
        hint="Cada compra vence na próxima vez em que chegar este dia do mês."
        defaultValue={dueDay ?? USUAL_DUE_DAY}
      />
    </ActionDialog>
  );
}

function Account({ statement }: { statement: Statement }): ReactNode {
  const { customer, credit, lines } = statement;
  const mayManage = useCan('credit.manage');
  const hasAccount = credit.limitCents !== null || lines.length > 0;
  return (
    <div className="flex flex-wrap items-center justify-between gap-4">
      {hasAccount ? (
        <CreditFigures credit={credit} />
      ) : (
        <p className="text-muted">Este cliente não compra fiado.</p>
      )}
      <div className="flex flex-wrap gap-2">
        <PayAccountButton account={{ ...customer, ...credit }} />
        {hasAccount && (
          <Link to={`/admin/credit/${customer.id}`} className={buttonClass({ variant: 'outline' })}>
            Extrato
          </Link>
        )}
        {mayManage && <LimitButton {...statement} />}
      </div>
    </div>
  );
}

/** For the customer's page. */
export function CreditCard({ customerId }: { customerId: string }): ReactNode {
  return (
    <Card title="Fiado" className="mt-4">
      <Loaded query={useStatement(customerId)}>
        {(statement) => <Account statement={statement} />}
      </Loaded>
    </Card>
  );
}
