import { DatabaseBackup } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import type { BackupStatus } from '../contracts.ts';
import { backupsApi, useBackups } from './backups-api.ts';
import { DownloadDialog } from './download-dialog.tsx';
import { summaryOf, troubleTexts } from './wording.ts';

function BackupList({ status: { backups, hasBucket } }: { status: BackupStatus }): ReactNode {
  if (backups.length === 0) {
    return <EmptyState icon={DatabaseBackup} title="Ainda não há cópia de segurança" />;
  }
  return (
    <Card
      title="Cópias guardadas"
      description={
        hasBucket
          ? 'A loja também envia cada cópia nova ao armazenamento externo.'
          : 'Elas ficam no mesmo lugar que a loja. Baixe uma toda semana e guarde em outro lugar.'
      }
    >
      <ul className="space-y-4">
        {backups.map((backup) => (
          <li key={backup.name} className="flex items-center justify-between gap-3">
            <div className="min-w-0">
              <p className="font-semibold">{formatDateTime(backup.createdAt)}</p>
              <p className="text-sm text-muted">{summaryOf(backup)}</p>
            </div>
            <div className="shrink-0">
              <DownloadDialog backup={backup} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Backups({ status }: { status: BackupStatus }): ReactNode {
  if (!status.isOn) {
    return (
      <EmptyState
        icon={DatabaseBackup}
        title="As cópias automáticas estão desligadas"
        description="Pergunte a quem instalou a loja como ela é copiada."
      />
    );
  }
  const trouble = status.trouble && troubleTexts[status.trouble];
  return (
    <div className="max-w-3xl space-y-4">
      {status.isRunning && <Alert title="Fazendo uma cópia">Você pode sair desta página.</Alert>}
      {trouble && (
        <Alert variant="warning" title={trouble.title}>
          {trouble.advice}
        </Alert>
      )}
      <BackupList status={status} />
    </div>
  );
}

export function Screen(): ReactNode {
  const query = useBackups();
  const backUp = useAction({ run: () => answerTo(backupsApi.index.$post()) });

  return (
    <>
      <PageHeader
        title="Cópias de segurança"
        description="Produtos, pedidos, clientes e fotos, copiados uma vez por dia. As cópias antigas são apagadas aos poucos."
        back={{ to: '/admin', label: 'Dashboard' }}
      >
        {query.data?.isOn && (
          <Button busy={backUp.isPending || query.data.isRunning} onClick={() => backUp.mutate()}>
            Fazer cópia agora
          </Button>
        )}
      </PageHeader>
      <Loaded query={query}>{(status) => <Backups status={status} />}</Loaded>
    </>
  );
}
