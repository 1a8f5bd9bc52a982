import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '#ui/admin/copy-text.ts';
import { saveFile } from '#ui/admin/save-file.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';

interface RecoveryCodeListProps {
  codes: string[];
  email: string;
  onKept: () => void;
}

export function RecoveryCodeList({ codes, email, onKept }: RecoveryCodeListProps): ReactNode {
  const text = `Códigos de recuperação de ${email} em ${location.host}\n\n${codes.join('\n')}\n`;
  const download = () =>
    saveFile('codigos-de-recuperacao.txt', new Blob([text], { type: 'text/plain;charset=utf-8' }));

  return (
    <>
      <Alert variant="warning" title="Eles não serão mostrados de novo">
        Se você perder o celular, cada código permite entrar uma vez. Guarde-os fora dele, de
        preferência em papel.
      </Alert>
      <ul
        aria-label="Códigos de recuperação"
        className="grid w-fit gap-x-8 gap-y-1 rounded-lg bg-page px-4 py-3 sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button variant="outline" onClick={() => copyText(text, { title: 'Códigos copiados' })}>
          <Copy aria-hidden />
          Copiar
        </Button>
        <Button variant="outline" onClick={download}>
          <Download aria-hidden />
          Baixar
        </Button>
        <Button onClick={onKept}>Já guardei os códigos</Button>
      </div>
    </>
  );
}
