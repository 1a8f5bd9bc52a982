import { useState, type ReactNode } from 'react';
import { saveFile } from '#ui/admin/save-file.ts';
import { Button } from '#ui/button.tsx';
import { fetchPersonalData } from './account-api.ts';
import { reportFailure } from './report-failure.ts';

export function DownloadDataButton(): ReactNode {
  const [isBusy, setBusy] = useState(false);

  async function download() {
    setBusy(true);
    try {
      saveFile('meus-dados.json', await fetchPersonalData());
    } catch (error) {
      reportFailure('Erro ao baixar seus dados', error);
    }
    setBusy(false);
  }

  return (
    <Button variant="outline" className="w-full" busy={isBusy} onClick={download}>
      Baixar meus dados
    </Button>
  );
}
