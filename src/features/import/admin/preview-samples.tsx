import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import { Tabs } from '#ui/tabs.tsx';
import type { Example } from '../import-examples.ts';
import type { ImportPreview } from '../server/preview-rows.ts';

const percent = new Intl.NumberFormat('pt-BR', {
  style: 'percent',
  signDisplay: 'always',
  maximumFractionDigits: 1,
});

function Change({ from, to }: { from?: string; to: string }): ReactNode {
  if (from === undefined) return <span className="font-semibold">{to}</span>;
  return (
    <>
      <span className="text-muted">de {from} para</span> <span className="font-semibold">{to}</span>
    </>
  );
}

function ProductLine({
  reference,
  name,
  children,
}: {
  reference: string;
  name: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="grid gap-x-6 gap-y-1 py-2.5 @2xl:grid-cols-2">
      <p className="min-w-0">
        <span className="line-clamp-2 font-bold text-heading">{name}</span>{' '}
        <span className="text-muted">Ref: {reference}</span>
      </p>
      <div className="flex min-w-0 flex-wrap content-start gap-x-4">{children}</div>
    </li>
  );
}

function exampleLines(examples: readonly Example[]): ReactNode[] {
  return examples.map(({ facts, ...product }) => (
    <ProductLine key={product.reference} {...product}>
      {facts.map(({ label, ...change }) => (
        <p key={label} className={clsx('min-w-0', change.from !== undefined && 'w-full')}>
          {label}: <Change {...change} />
        </p>
      ))}
    </ProductLine>
  ));
}

function moveLines(moves: ImportPreview['largestPriceMoves']): ReactNode[] {
  return moves.map(({ fromCents, toCents, ...product }) => (
    <ProductLine key={product.reference} {...product}>
      <p className="flex-1">
        <Change from={formatMoney(fromCents)} to={formatMoney(toCents)} />
      </p>
      <p
        className={clsx(
          'font-bold tabular-nums',
          toCents > fromCents ? 'text-heading' : 'text-danger',
        )}
      >
        {percent.format(toCents / fromCents - 1)}
      </p>
    </ProductLine>
  ));
}

/** Some of the products themselves, to be checked against what the owner knows. */
export function PreviewSamples({
  preview: { examples, largestPriceMoves },
}: {
  preview: ImportPreview;
}): ReactNode {
  const [wanted, setWanted] = useState<string>();
  const tabs = [
    {
      value: 'moves',
      label: 'Preços',
      title: 'Maiores mudanças de preço',
      lines: moveLines(largestPriceMoves),
    },
    {
      value: 'updated',
      label: 'Alterados',
      title: 'Exemplos de produtos alterados',
      lines: exampleLines(examples.updated),
    },
    {
      value: 'created',
      label: 'Novos',
      title: 'Exemplos de produtos novos',
      lines: exampleLines(examples.created),
    },
  ].filter(({ lines }) => lines.length > 0);
  const tab = tabs.find(({ value }) => value === wanted) ?? tabs[0];
  if (!tab) return null;

  const panel = (
    <section>
      <h3 className="font-bold text-heading">{tab.title}</h3>
      <ul aria-label={tab.title} className="divide-y text-sm">
        {tab.lines}
      </ul>
    </section>
  );
  if (tabs.length === 1) return panel;
  return (
    <Tabs label="Exemplos" tabs={tabs} value={tab.value} onChange={setWanted}>
      {panel}
    </Tabs>
  );
}
