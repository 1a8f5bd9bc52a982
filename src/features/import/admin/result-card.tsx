import { clsx } from 'clsx';
import { Sparkles } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { FaultList } from './fault-list.tsx';
import { OutcomeCounts } from './outcome-counts.tsx';
import { ProgressBar } from './progress-bar.tsx';
import { RejectedRows } from './rejected-rows.tsx';
import type { FinishedImport } from './run-import.ts';
import { UnmatchedPhotos } from './unmatched-photos.tsx';

function finalMessage({ list, photos, faults }: FinishedImport): string {
  const sent = photos.matched.length - faults.length;
  const imported = list ? list.rowCount - list.preview.rejected.length : 0;
  return faults.length > 0
    ? `⚠️ Upload concluído: ${sent} imagens enviadas, ${faults.length} erros. Verifique os logs.`
    : `✅ Importação concluída! ${sent} imagens e ${imported} produtos importados com sucesso.`;
}

export function ResultCard({
  result,
  onRestart,
}: {
  result: FinishedImport;
  onRestart: () => void;
}): ReactNode {
  const { list, photos, faults } = result;
  const message = useRef<HTMLParagraphElement>(null);
  // The button that was pressed is gone, and was a long way down the page.
  useEffect(() => {
    message.current?.focus();
    scrollTo(0, 0);
  }, []);

  return (
    <Card title="Resultado">
      <div className="space-y-5">
        <ProgressBar label="Concluído" share={1} />
        <p
          ref={message}
          tabIndex={-1}
          className={clsx(
            'rounded-lg p-3 font-bold outline-none',
            faults.length > 0 ? 'bg-warning-soft text-warning' : 'bg-success-soft text-success',
          )}
        >
          {finalMessage(result)}
        </p>
        {list && <OutcomeCounts list={list} />}
        {list && list.preview.created > 0 && (
          <section className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg bg-brand-soft p-4">
            <div className="min-w-52 flex-1">
              <h3 className="font-bold text-heading">
                Deixe os produtos novos prontos para a vitrine
              </h3>
              <p className="text-sm">
                Sugerimos nomes legíveis, categorias, marcas e famílias. Você confere por grupo e
                pode desfazer.
              </p>
            </div>
            <Link
              to="/admin/products/tidy"
              className={buttonClass({ variant: 'secondary', className: 'max-sm:w-full' })}
            >
              <Sparkles aria-hidden />
              Arrumar catálogo
            </Link>
          </section>
        )}
        {faults.length > 0 && (
          <section className="space-y-2">
            <h3 className="font-bold text-danger">Logs: fotos com erro</h3>
            <FaultList label="Fotos com erro" faults={faults} />
          </section>
        )}
        {list && <RejectedRows list={list} />}
        <UnmatchedPhotos photos={photos.unmatched} />
        <div className="flex flex-wrap gap-3 max-sm:*:flex-auto">
          <Link to="/admin/products" className={buttonClass()}>
            Ver produtos
          </Link>
          <Button variant="outline" onClick={onRestart}>
            Nova importação
          </Button>
        </div>
      </div>
    </Card>
  );
}
