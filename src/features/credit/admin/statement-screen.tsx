import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useIssuer } from '#features/orders/admin/use-issuer.ts';
import { PixPanel } from '#features/payments/ui/pix-panel.tsx';
import { formatDay } from '#lib/dates.ts';
import { formatPhone } from '#lib/phone.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { TextField } from '#ui/field.tsx';
import { PrintButton, Sheet } from '#ui/sheet.tsx';
import { statementQuerySchema } from '../admin-contracts.ts';
import type { Statement } from '../contracts.ts';
import { CreditFigures } from '../ui/credit-figures.tsx';
import { StatementTable } from '../ui/statement-table.tsx';
import { useStatement } from './credit-api.ts';
import { PayAccountButton } from './pay-account-button.tsx';

function linkTo(orderId: string, text: string): ReactNode {
  return (
    <Link to={`/admin/orders/${orderId}`} className="not-print:link">
      {text}
    </Link>
  );
}

function StatementSheet({ statement }: { statement: Statement }): ReactNode {
  const { customer, credit, from, to, pix } = statement;
  return (
    <Sheet
      title="Extrato do fiado"
      subtitle={`De ${formatDay(from)} a ${formatDay(to)}`}
      issuer={useIssuer()}
    >
      <p>
        <Link to={`/admin/customers/${customer.id}`} className="text-base font-bold not-print:link">
          {customer.name}
        </Link>
        {customer.phone && <span className="block">{formatPhone(customer.phone)}</span>}
      </p>
      <CreditFigures credit={credit} />
      <StatementTable statement={statement} linkTo={linkTo} />
      {pix && <PixPanel charge={pix} isPaper />}
    </Sheet>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const [from, setFrom] = useState<string>();
  const query = useStatement(id, from);
  const { data } = query;
  return (
    <>
      <div className="print:hidden">
        <PageHeader title="Extrato" back={{ to: '/admin/credit', label: 'Fiado' }}>
          {data && (
            <>
              <TextField
                label="Desde"
                className="flex items-baseline gap-2"
                type="date"
                defaultValue={data.from}
                onChange={({ target }) =>
                  setFrom(statementQuerySchema.safeParse({ from: target.value }).data?.from ?? from)
                }
              />
              <PayAccountButton account={{ ...data.customer, ...data.credit }} />
              <PrintButton />
            </>
          )}
        </PageHeader>
      </div>
      <Loaded query={query}>{(statement) => <StatementSheet statement={statement} />}</Loaded>
    </>
  );
}
