import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { saveFile } from '#ui/admin/save-file.ts';
import { Button } from '#ui/button.tsx';
import { describeSource } from '../reading/notes.ts';
import type { Sheet } from '../reading/sheet.ts';
import { toRejectedCsv } from '../rejected-csv.ts';
import { allRejected } from '../rejections.ts';
import { FaultList } from './fault-list.tsx';
import type { StagedList } from './stage-list.ts';

const SHOWN = 50;

async function download(list: StagedList): Promise<void> {
  const sheets = JSON.parse(await list.sheets.text()) as Sheet[];
  const csv = toRejectedCsv({ ...list, rejected: allRejected(list, list.preview) }, sheets);
  saveFile('linhas-rejeitadas.csv', new Blob([csv], { type: 'text/csv' }));
}

export function RejectedRows({ list }: { list: StagedList }): ReactNode {
  const rejected = allRejected(list, list.preview);
  if (rejected.length === 0) return null;
  const faults = rejected
    .slice(0, SHOWN)
    .map((row) => ({ name: `Linha ${describeSource(row)}`, reason: row.reason }));
  return (
    <section className="space-y-2">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <div>
          <h3 className="font-bold text-danger">
            {counted(rejected.length, 'linha rejeitada', 'linhas rejeitadas')}
          </h3>
          <p className="text-sm text-muted">
            Não impedem as outras. Baixe, corrija e importe depois.
          </p>
        </div>
        <Button variant="outline" size="sm" onClick={() => void download(list)}>
          <Download aria-hidden />
          Baixar linhas rejeitadas
        </Button>
      </div>
      <FaultList label="Linhas rejeitadas" faults={faults} total={rejected.length} />
    </section>
  );
}
