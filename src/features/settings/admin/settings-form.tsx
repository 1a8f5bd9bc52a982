import type { ComponentProps, ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { fieldErrorsIn } from '#ui/admin/refusals.ts';
import { useAction } from '#ui/admin/use-action.ts';
import type { Draft } from '#ui/admin/use-draft.ts';
import { useFirstErrorFocus } from '#ui/admin/use-first-error-focus.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox, TextField } from '#ui/field.tsx';
import { settingDefinitions, settingKeys, type SettingKey, type Settings } from '../definitions.ts';
import { settingsApi } from './settings-api.ts';
import { SettingsConflict } from './settings-conflict.tsx';

export const OPENING_HOURS_HINT =
  'Aparece no rodapé. Separe as linhas com ponto e vírgula: Seg. a sex., 7h às 18h; Sáb., 7h às 12h';

const wide = '@xl:col-span-2';
const profile = { type: 'url', placeholder: 'https://', className: wide };

const looks: Partial<Record<SettingKey, Partial<ComponentProps<typeof TextField>>>> = {
  company_name: { className: wide },
  company_tagline: { className: wide },
  contact_address: { className: wide },
  opening_hours: { className: wide, hint: OPENING_HOURS_HINT },
  contact_phone: { type: 'tel' },
  contact_whatsapp: { type: 'tel', hint: 'Com DDD. É o número dos botões de ajuda da loja.' },
  contact_email: { type: 'email', className: wide },
  legal_name: { hint: 'Aparece no rodapé com o CNPJ, como a lei exige.' },
  banner_text: { className: wide, hint: 'Aparece no alto de todas as páginas da loja.' },
  facebook_url: profile,
  instagram_url: profile,
  linkedin_url: profile,
  counter_discount_percent: {
    inputMode: 'decimal',
    className: wide,
    hint: 'Sobre os produtos de cada venda. Baixar o preço de um item também conta; baixar o frete, não. O dono não tem limite.',
  },
  google_verification: {
    className: wide,
    hint: 'No Search Console ou no Merchant Center, escolha verificar por tag HTML e cole a tag aqui.',
  },
  pix_city: { className: wide },
  unpaid_limit_reais: {
    inputMode: 'numeric',
    className: wide,
    hint: 'Por cliente ou conexão, no site. O pedido que passa disso tem só uma hora para ser pago, e você é avisado. Ele não pode ser pago na entrega nem na retirada.',
  },
  unpaid_order_hours: {
    inputMode: 'numeric',
    className: wide,
    hint: 'Depois disso o pedido é cancelado e o estoque volta à venda. Vale para os próximos pedidos.',
  },
};

interface SettingsFormProps {
  group: 'contact' | 'social_media' | 'orders' | 'checkout' | 'pix' | 'staff' | 'google';
  draft: Draft<Settings>;
}

/** For the forms that share a screen with another. */
const saveLabels: Partial<Record<SettingsFormProps['group'], string>> = {
  orders: 'Salvar prazo e limite',
  checkout: 'Salvar opção',
};

export function SettingsForm({ group, draft }: SettingsFormProps): ReactNode {
  const keys = settingKeys.filter((key) => settingDefinitions[key].group === group);
  const save = useAction({
    run: () => draft.send(keys, (json) => answerTo(settingsApi.index.$patch({ json }))),
    success: {
      title: 'Configuração atualizada',
      description: 'As alterações foram salvas com sucesso.',
    },
    failure: 'Erro ao atualizar',
    onDone: () => draft.forget(keys),
  });
  const form = useFirstErrorFocus(save.error);
  const errors = fieldErrorsIn(save.error);

  return (
    <form
      ref={form}
      noValidate
      className="@container space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <div className="grid gap-4 @xl:grid-cols-2">
        {keys.map((key) =>
          key === 'guest_checkout' ? (
            <Checkbox
              key={key}
              label={settingDefinitions[key].label}
              hint="O cliente informa nome, WhatsApp e endereço, e acompanha o pedido por um link. Ele não recebe emails."
              className={wide}
              disabled={save.isPending}
              checked={draft.values[key] === 'on'}
              onChange={({ target }) => draft.type(key, target.checked ? 'on' : 'off')}
            />
          ) : (
            <TextField
              key={key}
              label={settingDefinitions[key].label}
              autoComplete="off"
              readOnly={save.isPending}
              value={draft.values[key]}
              onChange={({ target }) => draft.type(key, target.value)}
              error={errors[key]}
              {...looks[key]}
            />
          ),
        )}
      </div>
      <SettingsConflict error={save.error} />
      <Button type="submit" busy={save.isPending} className="max-sm:w-full">
        {saveLabels[group] ?? 'Salvar'}
      </Button>
    </form>
  );
}
