import type { ReactNode } from 'react';
import { settingsApi, useSettings } from '#features/settings/admin/settings-api.ts';
import { SettingsConflict } from '#features/settings/admin/settings-conflict.tsx';
import { OPENING_HOURS_HINT } from '#features/settings/admin/settings-form.tsx';
import { settingKeys, type Settings } from '#features/settings/definitions.ts';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { fieldErrorsIn } from '#ui/admin/refusals.ts';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { useDraft } from '#ui/admin/use-draft.ts';
import { useFirstErrorFocus } from '#ui/admin/use-first-error-focus.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { withTrueDelivery } from '../claims.ts';
import type { PreviewFacts } from '../contracts.ts';
import { themeVariables } from '../theme.ts';
import { usePreviewFacts } from './appearance-api.ts';
import { BrandsCard } from './brands-card.tsx';
import { CategoryPicturesCard } from './category-pictures-card.tsx';
import { ClaimsCard } from './claims-card.tsx';
import { ColoursCard } from './colours-card.tsx';
import { fieldOf } from './form.ts';
import { HeroCard } from './hero-card.tsx';
import { LogoCard } from './logo-card.tsx';
import { Preview } from './preview.tsx';

/** No page loads between the admin's screens, and its sheets should print the new logo at once. */
function applyTheme(settings: Settings): void {
  for (const [name, value] of Object.entries(themeVariables(settings))) {
    document.documentElement.style.setProperty(name, value);
  }
}

function Editor({ settings, facts }: { settings: Settings; facts: PreviewFacts }): ReactNode {
  const draft = useDraft(settings);
  const save = useAction({
    run: () => draft.send(settingKeys, (json) => answerTo(settingsApi.index.$patch({ json }))),
    success: { title: 'Aparência salva', description: 'A loja já está com o novo visual.' },
    failure: 'Erro ao salvar',
    onDone(saved) {
      draft.forget(settingKeys);
      applyTheme(saved);
    },
  });
  const element = useFirstErrorFocus(save.error);
  const banner = withTrueDelivery(draft.values, facts.hasDelivery).banner_text;
  const form = { draft, facts, errors: fieldErrorsIn(save.error) };

  return (
    <form
      ref={element}
      noValidate
      className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_minmax(24rem,42%)]"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <fieldset disabled={save.isPending} className="@container min-w-0 space-y-4">
        <LogoCard {...form} />
        <ColoursCard {...form} />
        <HeroCard {...form} />
        <ClaimsCard {...form} />
        <CategoryPicturesCard {...form} />
        <BrandsCard {...form} />
        <Card title="Faixa, selo e horário">
          <div className="grid gap-4">
            <TextField
              {...fieldOf(form, 'banner_text')}
              hint={
                banner !== draft.values.banner_text &&
                `Como a loja não faz entregas, aparece “${banner}”.`
              }
            />
            <TextField
              {...fieldOf(form, 'featured_badge')}
              hint="Como DESTAQUE ou NOVIDADE. Um produto com preço de oferta continua com PROMOÇÃO."
            />
            <TextField {...fieldOf(form, 'opening_hours')} hint={OPENING_HOURS_HINT} />
          </div>
        </Card>
      </fieldset>
      <div className="min-w-0 space-y-3 max-md:pb-16 @4xl:sticky @4xl:top-18">
        <SettingsConflict error={save.error} />
        <div className="action-bar flex gap-2">
          <Button type="submit" busy={save.isPending} disabled={!draft.isDirty} className="flex-1">
            Salvar aparência
          </Button>
          <Button
            variant="outline"
            disabled={!draft.isDirty || save.isPending}
            onClick={() => {
              draft.forget(settingKeys);
              save.reset();
            }}
          >
            Descartar
          </Button>
        </div>
        <Preview {...form} />
      </div>
      <UnsavedChangesGuard when={draft.isDirty} />
    </form>
  );
}

export function Screen(): ReactNode {
  const [settings, facts] = [useSettings(), usePreviewFacts()];
  return (
    <>
      <PageHeader
        title="Aparência"
        description="A prévia muda enquanto você edita. A loja, só ao salvar."
      />
      <Loaded query={settings}>
        {(stored) => (
          <Loaded query={facts}>{(known) => <Editor settings={stored} facts={known} />}</Loaded>
        )}
      </Loaded>
    </>
  );
}
