import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

interface SheetProps {
  title: string;
  subtitle: string;
  /** Who issues it: the name first, then a line each. */
  issuer: readonly string[];
  children: ReactNode;
}

/** A document that reads on a phone and prints on A4, in black alone but for the shop's logo. */
export function Sheet({ title, subtitle, issuer, children }: SheetProps): ReactNode {
  return (
    <article className="sheet">
      <div className="flex flex-wrap justify-between gap-x-6 gap-y-3 border-b-2 border-ink pb-3">
        <span aria-hidden className="sheet-logo" />
        <p className="flex-1 basis-64 whitespace-pre-line first-line:text-lg first-line:font-extrabold">
          {issuer.join('\n')}
        </p>
        <div className="sm:text-right print:text-right">
          <h2 className="text-lg font-extrabold">{title}</h2>
          <p>{subtitle}</p>
        </div>
      </div>
      {children}
    </article>
  );
}

export function SheetTotals({ rows }: { rows: Record<string, string> }): ReactNode {
  return (
    <dl className="ml-auto w-64 max-w-full break-before-avoid break-inside-avoid tabular-nums">
      {Object.entries(rows).map(([name, amount]) => (
        <div key={name} className="flex justify-between gap-3 last:text-base last:font-extrabold">
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PrintButton(): ReactNode {
  return (
    <Button variant="secondary" onClick={() => print()}>
      <Printer aria-hidden />
      Imprimir
    </Button>
  );
}
