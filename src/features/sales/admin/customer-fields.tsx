import { useQuery } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Customer } from '#features/customers/admin-contracts.ts';
import { customersApi } from '#features/customers/admin/customers-api.ts';
import { answerTo } from '#lib/api.ts';
import { formatPhone, nationalPhone } from '#lib/phone.ts';
import { SHORT_PAUSE_MS, usePaused } from '#ui/admin/use-paused.ts';
import { TextField } from '#ui/field.tsx';
import type { SaleDraft } from '../sale-draft.ts';
import { focusField } from './focus-field.ts';
import { useSuggestions } from './suggestions.tsx';
import { changeDraft } from './use-sale-draft.ts';

const LEAST_CHARACTERS = 3;

function choose({ id, fullName, email, phone }: Customer): void {
  changeDraft({ customer: { id, name: fullName ?? email ?? '', phone: formatPhone(phone ?? '') } });
  focusField('finish');
}

/** Either field finds a customer. Both filled in, with nobody picked, make a new one. */
export function CustomerFields({ customer }: Pick<SaleDraft, 'customer'>): ReactNode {
  const [searched, setSearched] = useState<'name' | 'phone'>();
  const typed = searched ? customer[searched].trim().slice(0, 100) : '';
  const search = usePaused(typed, SHORT_PAUSE_MS);
  const found = useQuery({
    queryKey: ['sales', 'customers', search],
    queryFn: () => answerTo(customersApi.index.$get({ query: { search, pageSize: '5' } })),
    enabled: search.length >= LEAST_CHARACTERS,
  });
  const known =
    search === typed ? (found.data?.items ?? []).filter((each) => !each.isAnonymised) : [];
  // A login's phone is whatever its owner typed, so Enter alone never picks one.
  const owner = known.find(({ phone, hasLogin }) => !hasLogin && phone === nationalPhone(typed));
  const { active, attributes, moveByArrow, list } = useSuggestions(
    'Clientes',
    known.map((each) => ({
      key: each.id,
      title: each.fullName ?? 'Sem nome',
      detail: [formatPhone(each.phone ?? ''), each.hasLogin && `conta no site: ${each.email}`]
        .filter(Boolean)
        .join(' · '),
      pick: () => choose(each),
    })),
    owner?.id,
  );

  function field(part: 'name' | 'phone', next: string) {
    return {
      ...attributes,
      name: `customer.${part}`,
      autoComplete: 'off',
      value: customer[part],
      onChange({ target }: { target: HTMLInputElement }) {
        setSearched(part);
        changeDraft({ customer: { ...customer, [part]: target.value } });
      },
      onKeyDown(event: KeyboardEvent) {
        moveByArrow(event);
        if (event.key === 'Escape') setSearched(undefined);
        if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
        if (active) active.pick();
        else focusField(next);
      },
    };
  }

  const isBlank = customer.phone === '' && customer.name === '';
  return (
    <div>
      <div className="grid grid-cols-2 gap-2">
        <TextField
          label="Telefone"
          inputMode="tel"
          {...field('phone', isBlank ? 'terms' : 'customer.name')}
        />
        <TextField label="Nome" {...field('name', 'finish')} />
      </div>
      {list}
    </div>
  );
}
