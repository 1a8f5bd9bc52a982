import { useState, type ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { withAnswer, withDecimal, withMapping } from '../edit-choices.ts';
import { FIELD_LABELS, fieldsToOffer, isMoneyField, type Field } from '../reading/fields.ts';
import { parseNumber, scale } from '../reading/numbers.ts';
import type { Choices, Column, Question } from '../reading/price-list.ts';
import { columnSample, ColumnSelect, columnTitle } from './column-select.tsx';

interface Asking<Kind extends Question['kind'] = Question['kind']> {
  question: Extract<Question, { kind: Kind }>;
  choices: Choices;
  onAnswer: (choices: Choices) => void;
}

const ANSWERS = 'grid gap-3 @xl:grid-cols-2 @4xl:grid-cols-3';

function Answer({
  title,
  detail,
  onClick,
}: {
  title: string;
  detail: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      onClick={onClick}
      className="min-w-0 rounded-xl border border-line-strong p-4 text-left hover:border-brand hover:bg-brand-soft"
    >
      <span className="block text-lg font-bold text-heading">{title}</span>{' '}
      <span className="line-clamp-2 text-sm text-muted">{detail}</span>
    </button>
  );
}

const MARK_ROLES = {
  ',': 'A vírgula separa os decimais, como no Brasil',
  '.': 'O ponto separa os decimais',
};

function DecimalQuestion({ question, choices, onAnswer }: Asking<'decimal'>): ReactNode {
  const { field, column, line, example } = question;
  const format = (value = 0): string =>
    isMoneyField(field) ? formatMoney(scale(value, 100).units) : formatQuantity(value);
  return (
    <Card
      title={`Quanto vale "${example}"?`}
      description={`Está na linha ${line}, em "${columnTitle(column)}", e pode ser lido de dois jeitos. A resposta vale para a coluna toda.`}
    >
      <div className={ANSWERS}>
        {([',', '.'] as const).map((mark) => (
          <Answer
            key={mark}
            title={format(parseNumber(example, mark))}
            detail={MARK_ROLES[mark]}
            onClick={() => onAnswer(withDecimal(choices, field, mark))}
          />
        ))}
      </div>
    </Card>
  );
}

function ColumnQuestion({
  question,
  choices,
  onAnswer,
}: Asking<'column' | 'unknown-column'>): ReactNode {
  const { field, candidates } = question;
  const pick = (column?: Column) => () => onAnswer(withAnswer(choices, field, column, candidates));
  const needsReference = field === 'reference';
  return (
    <Card
      title={`Qual coluna tem o campo "${FIELD_LABELS[field]}"?`}
      description={
        needsReference
          ? 'A referência é o código que identifica cada produto. Se a planilha não tem um, o nome serve, mas um produto que mudar de nome entra como outro.'
          : 'O cabeçalho não deixa claro. Veja os primeiros valores de cada uma.'
      }
    >
      <div className={ANSWERS}>
        {candidates.map((column) => (
          <Answer
            key={column.index}
            title={`${column.index + 1}. ${columnTitle(column)}`}
            detail={columnSample(column)}
            onClick={pick(column)}
          />
        ))}
        {!needsReference && (
          <Answer title="Nenhuma" detail="Este campo não será importado" onClick={pick()} />
        )}
      </div>
    </Card>
  );
}

function MappingQuestion({ question, choices, onAnswer }: Asking<'mapping'>): ReactNode {
  const [mapping, setMapping] = useState(question.proposal);
  const move = (field: Field, column: Column | undefined): void => {
    const others = Object.entries(mapping).filter(([, index]) => index !== column?.index);
    setMapping({ ...Object.fromEntries(others), [field]: column?.index });
  };
  return (
    <Card
      title="O que há em cada coluna?"
      description="A planilha não tem um cabeçalho conhecido. Confira a sugestão pelos primeiros valores e corrija o que for preciso."
    >
      <div className="grid gap-4 @xl:grid-cols-2 @4xl:grid-cols-3">
        {fieldsToOffer(mapping).map((field) => (
          <ColumnSelect
            key={field}
            field={field}
            columns={question.columns}
            index={mapping[field]}
            onChange={(column) => move(field, column)}
          />
        ))}
      </div>
      <Button
        className="mt-5"
        disabled={mapping.reference === undefined}
        onClick={() => onAnswer(withMapping(choices, mapping))}
      >
        Confirmar colunas
      </Button>
    </Card>
  );
}

/** What the reader will not guess. */
export function QuestionCard({ question, ...asking }: Asking): ReactNode {
  if (question.kind === 'decimal') return <DecimalQuestion question={question} {...asking} />;
  if (question.kind === 'mapping') return <MappingQuestion question={question} {...asking} />;
  return <ColumnQuestion question={question} {...asking} />;
}
