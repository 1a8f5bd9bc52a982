import { hc } from 'hono/client';
import type { ReactNode } from 'react';
import { SettingsConflict } from '#features/settings/admin/settings-conflict.tsx';
import {
  settingDefinitions,
  type SettingKey,
  type Settings,
} from '#features/settings/definitions.ts';
import { answerTo } from '#lib/api.ts';
import { formatMoney, parseAmount } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { fieldErrorsIn } from '#ui/admin/refusals.ts';
import { useAction } from '#ui/admin/use-action.ts';
import type { Draft } from '#ui/admin/use-draft.ts';
import { useFirstErrorFocus } from '#ui/admin/use-first-error-focus.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { marginKeys } from '../margin-edit.ts';
import type { pricingRoutes } from '../server/admin-routes.ts';
import { PriceMoves } from './price-moves.tsx';

const pricingApi = hc<typeof pricingRoutes>('/api/admin/pricing');

export function PricingForm({ draft }: { draft: Draft<Settings> }): ReactNode {
  const save = useAction({
    run: () => draft.send(marginKeys, (json) => answerTo(pricingApi.index.$patch({ json }))),
    success: ({ updated }) => ({
      title: 'Preços recalculados',
      description: `${formatQuantity(updated)} produtos foram atualizados com as novas margens.`,
    }),
    failure: 'Erro ao recalcular preços',
    onDone: () => draft.forget(marginKeys),
  });
  const preview = useAction({
    run: () => draft.send(marginKeys, (json) => answerTo(pricingApi.preview.$post({ json }))),
    failure: 'Erro ao atualizar',
  });
  const error = preview.error ?? save.error;
  const form = useFirstErrorFocus(error);
  const topFloorCents = parseAmount(draft.values.margin_tier3_max);

  const field = (key: SettingKey): ReactNode => (
    <TextField
      label={settingDefinitions[key].label}
      inputMode="decimal"
      autoComplete="off"
      // Settings store a decimal point, and what is being typed must stay as typed.
      value={draft.isTyped(key) ? draft.values[key] : draft.values[key].replace('.', ',')}
      onChange={({ target }) => draft.type(key, target.value)}
      error={fieldErrorsIn(error)[key]}
    />
  );

  return (
    <form
      ref={form}
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        save.reset();
        preview.mutate();
      }}
    >
      <div className="grid grid-cols-2 gap-x-3 gap-y-4 max-sm:[&_label]:min-h-10 max-sm:[&_label]:pr-6">
        {field('margin_tier1_max')}
        {field('margin_tier1_percent')}
        {field('margin_tier2_max')}
        {field('margin_tier2_percent')}
        {field('margin_tier3_max')}
        {field('margin_tier3_percent')}
        <TextField
          label="Faixa 4: custo acima de"
          readOnly
          value={topFloorCents === null ? '' : formatMoney(topFloorCents)}
        />
        {field('margin_tier4_percent')}
      </div>
      <SettingsConflict error={error} />
      <Button type="submit" busy={preview.isPending} className="max-sm:w-full">
        Revisar e salvar
      </Button>
      <Dialog open={preview.isSuccess} onClose={preview.reset} title="Recalcular os preços?" wide>
        {preview.data && <PriceMoves {...preview.data} />}
        <div className="sticky -bottom-5 -mb-3 flex flex-wrap-reverse justify-end gap-3 bg-surface py-3 *:max-sm:flex-auto md:-bottom-6">
          <Button variant="outline" onClick={preview.reset}>
            Voltar
          </Button>
          <Button
            busy={save.isPending}
            onClick={() => save.mutate(undefined, { onSettled: preview.reset })}
          >
            Salvar e recalcular
          </Button>
        </div>
      </Dialog>
    </form>
  );
}
