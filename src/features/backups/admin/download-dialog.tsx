import { useState, type ReactNode } from 'react';
import { formatDateTime } from '#lib/dates.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { saveFile } from '#ui/admin/save-file.ts';
import { TextField } from '#ui/field.tsx';
import type { KeptBackup } from '../contracts.ts';
import { fetchBackup } from './backups-api.ts';

export function DownloadDialog({ backup }: { backup: KeptBackup }): ReactNode {
  const [share, setShare] = useState<number | null>(null);

  async function download(password: string): Promise<void> {
    try {
      saveFile(backup.name, await fetchBackup(backup.name, password, setShare));
    } finally {
      setShare(null);
    }
  }

  return (
    <ActionDialog
      opener={{ label: 'Baixar', variant: 'outline' }}
      title={`Baixar a cópia de ${formatDateTime(backup.createdAt)}`}
      description="O arquivo tem os dados de todos os clientes. Guarde-o onde só você tenha acesso."
      confirmLabel="Baixar cópia"
      success={{ title: 'Cópia baixada' }}
      run={({ password = '' }) => download(password)}
    >
      <TextField
        label="Sua senha"
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
      {share !== null && (
        <output className="block text-sm text-muted">
          Baixando: {Math.round(share * 100)}%. Deixe esta página aberta.
        </output>
      )}
    </ActionDialog>
  );
}
