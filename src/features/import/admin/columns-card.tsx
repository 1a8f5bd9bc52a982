import { useState, type ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox, Select } from '#ui/field.tsx';
import { withColumn, withDecimal } from '../edit-choices.ts';
import {
  FIELD_LABELS,
  FIELDS,
  fieldsToOffer,
  NUMBER_FIELDS,
  OFFER_FIELDS,
} from '../reading/fields.ts';
import type { Choices, Layout } from '../reading/price-list.ts';
import { columnSample, ColumnSelect, columnTitle } from './column-select.tsx';
import { OfferChoice } from './offer-choice.tsx';
import type { Instructions, StagedList } from './stage-list.ts';

interface Editing {
  layout: Layout;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

const PRICE_KINDS = [
  { kind: 'sale', field: 'price', label: 'O preço de venda', hint: 'Aparece na loja como está.' },
  {
    kind: 'cost',
    field: 'cost',
    label: 'O meu custo',
    hint: 'A loja soma a sua margem. Preços fixos não mudam.',
  },
] as const;

function Summary({ layout: { columns, mapping } }: { layout: Layout }): ReactNode {
  const unused = columns.filter(
    ({ index, examples }) => examples.length > 0 && !Object.values(mapping).includes(index),
  );
  return (
    <>
      <dl className="grid grid-cols-2 gap-2 text-sm @2xl:grid-cols-3 @4xl:grid-cols-4">
        {FIELDS.map((field) => {
          const column = columns[mapping[field] ?? -1];
          return (
            column &&
            column.examples.length > 0 && (
              <div key={field} className="min-w-0 rounded-lg bg-page px-3 py-2">
                <dt className="font-bold text-heading">{FIELD_LABELS[field]}</dt>
                <dd className="truncate">
                  {column.header ? `Coluna "${column.header}"` : columnTitle(column)}
                </dd>
                <dd className="truncate text-muted">{columnSample(column)}</dd>
              </div>
            )
          );
        })}
      </dl>
      {unused.length > 0 && (
        <p className="line-clamp-2 text-sm text-muted">
          Ficam de fora: {unused.map(columnTitle).join(', ')}.
        </p>
      )}
    </>
  );
}

function Editor({ layout: { columns, mapping, decimals }, choices, onChange }: Editing): ReactNode {
  return (
    <div className="grid gap-4 @xl:grid-cols-2 @4xl:grid-cols-3">
      {[...fieldsToOffer(mapping), ...(choices.offers ? OFFER_FIELDS : [])].map((field) => (
        <ColumnSelect
          key={field}
          field={field}
          columns={columns}
          index={mapping[field]}
          onChange={(column) => onChange(withColumn(choices, field, column, columns))}
        />
      ))}
      {NUMBER_FIELDS.filter((field) => field in mapping).map((field) => (
        <Select
          key={`${field}-format`}
          label={`Formato de "${FIELD_LABELS[field]}"`}
          hint="Só pesa em valores duvidosos, como 1.890."
          value={decimals[field] ?? ''}
          onChange={({ target }) =>
            onChange(withDecimal(choices, field, target.value === '.' ? '.' : ','))
          }
        >
          {!decimals[field] && <option value="">Automático</option>}
          <option value=",">1.234,56 (vírgula decimal)</option>
          <option value=".">1,234.56 (ponto decimal)</option>
        </Select>
      ))}
    </div>
  );
}

function LonePrice({ layout: { columns, mapping }, choices, onChange }: Editing): ReactNode {
  const column = columns[mapping.price ?? mapping.cost ?? -1];
  if (!column || PRICE_KINDS.every(({ field }) => field in mapping)) return null;
  return (
    <fieldset>
      <legend className="mb-2 font-semibold">O que há em "{columnTitle(column)}"?</legend>
      <div className="flex flex-wrap gap-x-8 gap-y-2">
        {PRICE_KINDS.map(({ kind, field, label, hint }) => (
          <Checkbox
            key={kind}
            type="radio"
            name="lone-price"
            label={label}
            hint={hint}
            checked={choices.price ? choices.price === kind : field in mapping}
            onChange={() => onChange({ ...choices, price: kind })}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface ColumnsCardProps {
  list: StagedList;
  instructions: Instructions;
  onChange: (instructions: Instructions) => void;
}

/** How the file was read, and the way to correct it. */
export function ColumnsCard({
  list: { layouts, recalled },
  instructions,
  onChange,
}: ColumnsCardProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const [layout] = layouts;
  if (!layout) return null;
  const editing: Editing = {
    layout,
    choices: instructions.choices,
    onChange: (choices) => onChange({ ...instructions, choices }),
  };
  const sheets = layouts.map(({ sheet }) => `"${sheet}"`).join(', ');

  return (
    <Card
      title="Como a planilha foi lida"
      description={[
        layouts.length > 1 && `Abas ${sheets}; abaixo, a primeira.`,
        layout.headerLine === null
          ? 'Ela não tem cabeçalho.'
          : 'Suas correções ficam guardadas para as próximas planilhas com este cabeçalho.',
      ]
        .filter(Boolean)
        .join(' ')}
      action={
        <Button
          variant="outline"
          size="sm"
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        >
          {isEditing ? 'Fechar correção' : 'Corrigir colunas'}
        </Button>
      }
    >
      <div className="space-y-4">
        {recalled.length > 0 && (
          <Alert title="Usamos as escolhas da última importação com este cabeçalho">
            <span className="block first-letter:uppercase">{recalled.join('; ')}.</span>
            <button
              type="button"
              className="min-h-6 link"
              onClick={() => onChange({ choices: {}, forgets: true })}
            >
              Ler sem essas escolhas
            </button>
          </Alert>
        )}
        {isEditing ? <Editor {...editing} /> : <Summary layout={layout} />}
        <LonePrice {...editing} />
        {(isEditing || editing.choices.offers || layouts.some(({ hasOffers }) => hasOffers)) && (
          <OfferChoice {...editing} />
        )}
      </div>
    </Card>
  );
}
