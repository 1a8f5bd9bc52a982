import type { ReactNode } from 'react';
import { useOutletContext, useSearchParams } from 'react-router';
import type { Viewer } from '#features/auth/contracts.ts';
import { FeedReport } from '#features/feeds/admin/feed-report.tsx';
import { PricingForm } from '#features/pricing/admin/pricing-form.tsx';
import { useSettings } from '#features/settings/admin/settings-api.ts';
import { SettingsForm } from '#features/settings/admin/settings-form.tsx';
import type { Settings } from '#features/settings/definitions.ts';
import { MailPanel } from '#features/setup/admin/mail-panel.tsx';
import { PaymentPanel } from '#features/setup/admin/payment-panel.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useDraft } from '#ui/admin/use-draft.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { Tabs } from '#ui/tabs.tsx';

const tabs = [
  {
    value: 'contact',
    label: 'Contato',
    title: 'Informações de Contato',
    description: 'Aparecem no topo, no rodapé e nas páginas da loja.',
  },
  {
    value: 'social_media',
    label: 'Redes Sociais',
    title: 'Redes Sociais',
    description: 'Deixe em branco para ocultar uma rede.',
  },
  {
    value: 'pricing',
    label: 'Preços',
    title: 'Margens de Preço',
    description:
      'O preço de venda é o custo mais a margem da sua faixa. Você vê o que muda antes de salvar.',
  },
  {
    value: 'pix',
    label: 'Pagamento',
    title: 'Quem recebe o dinheiro',
    description: 'O pagamento pelo site, com Pix ou cartão, cai na conta InfinitePay da loja.',
  },
  {
    value: 'email',
    label: 'Emails',
    title: 'Envio de emails',
    description: 'A loja avisa os clientes e você por email. O teste vai para o seu endereço.',
  },
  {
    value: 'google',
    label: 'Google',
    title: 'Google e Meta',
    description:
      'Cadastre estes endereços uma vez. O Google e a Meta buscam neles preços e estoque todo dia. Só entra produto com preço e foto.',
  },
] as const;

/** One draft serves every form here, so that changing tabs loses nothing. */
function SettingsCards({ settings }: { settings: Settings }): ReactNode {
  const viewer = useOutletContext<Viewer>();
  const draft = useDraft(settings);
  const [params, setParams] = useSearchParams();
  const tab = tabs.find(({ value }) => value === params.get('tab')) ?? tabs[0];

  return (
    <div className="grid items-start gap-4 @4xl:grid-cols-[1fr_20rem]">
      <Tabs
        label="Configurações da loja"
        className="min-w-0"
        tabs={tabs}
        value={tab.value}
        onChange={(value) => setParams({ tab: value }, { replace: true, preventScrollReset: true })}
      >
        <Card key={tab.value} title={tab.title} description={tab.description}>
          {tab.value === 'google' && (
            <div className="mb-5 border-b pb-5">
              <FeedReport />
            </div>
          )}
          {tab.value === 'pix' && <PaymentPanel settings={settings} />}
          {tab.value === 'email' && <MailPanel />}
          {tab.value === 'pricing' && <PricingForm draft={draft} />}
          {tab.value !== 'pricing' && tab.value !== 'email' && (
            <SettingsForm group={tab.value} draft={draft} />
          )}
        </Card>
      </Tabs>
      <div className="space-y-4">
        <Card title="Pedidos">
          <SettingsForm group="orders" draft={draft} />
        </Card>
        <Card title="Compra sem conta">
          <SettingsForm group="checkout" draft={draft} />
        </Card>
        <Card title="Perfil">
          <TextField label="Email do administrador" readOnly value={viewer.email} />
          <Button variant="outline" disabled className="mt-4">
            Atualizar Perfil
          </Button>
        </Card>
        <Card
          title="Segurança"
          description="Proteja a loja com um código do seu celular, além da senha."
        >
          <a href="/perfil?aba=seguranca" className={buttonClass({ variant: 'outline' })}>
            Verificação em duas etapas
          </a>
        </Card>
      </div>
      <UnsavedChangesGuard when={draft.isDirty} />
    </div>
  );
}

export function Screen(): ReactNode {
  return (
    <>
      <PageHeader title="Configurações" />
      <Loaded query={useSettings()}>{(settings) => <SettingsCards settings={settings} />}</Loaded>
    </>
  );
}
