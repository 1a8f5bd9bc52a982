import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatPhone } from '#lib/phone.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { Checkbox } from '#ui/field.tsx';
import type { Customer } from '../admin-contracts.ts';
import { nameOf } from './customer-name.ts';
import { customersApi } from './customers-api.ts';
import { useCustomerSearch } from './use-customer-search.ts';

function Candidate({ other, kept }: { other: Customer; kept: Customer }): ReactNode {
  const hasSecondLogin = other.hasLogin && kept.hasLogin;
  const facts = [
    other.phone && formatPhone(other.phone),
    other.email,
    counted(other.orderCount, 'pedido'),
    other.isBlocked && 'bloqueado',
    other.hasLogin &&
      (hasSecondLogin ? 'também tem conta no site: não dá para unir' : 'tem conta no site'),
  ];
  return (
    <Checkbox
      type="radio"
      name="duplicateId"
      value={other.id}
      disabled={hasSecondLogin}
      label={nameOf(other)}
      hint={facts.filter(Boolean).join(' · ')}
    />
  );
}

/** Starts from the customer's phone, which is what most duplicates share. */
function DuplicateChoice({ kept }: { kept: Customer }): ReactNode {
  const [search, setSearch] = useState(kept.phone ?? '');
  const found = useCustomerSearch(search);
  return (
    <>
      {/* Enter would send the form, and merge whoever was ticked before this search. */}
      <div
        role="presentation"
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <SearchBox placeholder="Buscar o cadastro repetido" value={search} onSearch={setSearch} />
      </div>
      {search && (
        <Loaded query={found}>
          {({ items }) => {
            const others = items.filter(({ id, isAnonymised }) => id !== kept.id && !isAnonymised);
            return (
              <div role="radiogroup" aria-label="Cadastro repetido" className="space-y-3">
                {others.length === 0 && (
                  <p className="text-muted">Nenhum outro cadastro encontrado.</p>
                )}
                {others.map((other) => (
                  <Candidate key={other.id} other={other} kept={kept} />
                ))}
              </div>
            );
          }}
        </Loaded>
      )}
    </>
  );
}

export function MergeButton({ customer }: { customer: Customer }): ReactNode {
  const param = { id: customer.id };
  return (
    <ActionDialog
      opener={{ label: 'Unir cadastros', variant: 'outline' }}
      title={`Unir outro cadastro ao de ${nameOf(customer)}`}
      description="Os pedidos, as dívidas, os endereços e a conta do site passam para este, e o outro some. Quem entra nessa conta passa a ver tudo e a usar o desconto e o fiado: confirme com o cliente que ela é dele. Não dá para desfazer."
      confirmLabel="Unir"
      destructive
      success={{ title: 'Cadastros unidos' }}
      run={({ duplicateId = '' }) =>
        answerTo(customersApi[':id'].merge.$post({ param, json: { duplicateId } }))
      }
    >
      <DuplicateChoice kept={customer} />
    </ActionDialog>
  );
}
