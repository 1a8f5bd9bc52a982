import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import { faultWording } from './fault-wording.ts';
import { useMailSetup } from './setup-api.ts';

/** Nothing, unless mail is failing for a reason that the owner can put right. */
export function MailNotice({ linksToTest = true }: { linksToTest?: boolean }): ReactNode {
  const { data: mail } = useMailSetup();
  if (!mail?.fault) return null;
  const title =
    mail.heldCount > 0
      ? `${counted(mail.heldCount, 'email')} sem enviar`
      : 'Os emails podem não sair';
  return (
    <Alert variant="warning" title={title}>
      {faultWording[mail.fault]} A loja guarda os emails por 30 dias e tenta de novo sozinha.{' '}
      {linksToTest && (
        <Link to="/admin/settings?tab=email" className="link">
          Testar o envio
        </Link>
      )}
    </Alert>
  );
}
