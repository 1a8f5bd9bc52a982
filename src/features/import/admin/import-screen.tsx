import { Cable } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { ExportButton } from './export-button.tsx';
import { ImportForm } from './import-form.tsx';
import { ImportHistory } from './import-history.tsx';
import { ResultCard } from './result-card.tsx';
import type { FinishedImport } from './run-import.ts';

export function Screen(): ReactNode {
  const [result, setResult] = useState<FinishedImport>();
  const restart = (): void => setResult(undefined);

  return (
    <div className="@container">
      <PageHeader
        title="Importação"
        description="Cadastre e atualize produtos, preços, estoque e fotos de uma vez."
      >
        <Link to="/admin/import/erp" className={buttonClass({ variant: 'outline' })}>
          <Cable aria-hidden />
          Ligar ao ERP
        </Link>
        <ExportButton />
      </PageHeader>
      {result ? (
        <ResultCard result={result} onRestart={restart} />
      ) : (
        <ImportForm onFinished={setResult} />
      )}
      <ImportHistory onUndone={restart} />
    </div>
  );
}
