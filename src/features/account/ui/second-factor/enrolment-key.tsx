import { Copy, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Enrolment } from '#features/auth/contracts.ts';
import { copyText } from '#ui/admin/copy-text.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { QrImage } from '#ui/qr-image.tsx';

/** The three ways to give an app the key: by camera, by link on the same phone, or by typing. */
export function EnrolmentKey({ secret, uri, qrCode }: Enrolment): ReactNode {
  return (
    <div className="flex flex-wrap items-start gap-x-6 gap-y-4">
      <QrImage code={qrCode} title="QR code com a chave" className="size-52" />
      <div className="min-w-0 flex-1 basis-64 space-y-3">
        <p>
          Leia o QR code com um aplicativo autenticador, como o Google Authenticator ou o Microsoft
          Authenticator. Se ele está neste celular, toque em “Abrir no aplicativo”. Ou digite nele
          esta chave:
        </p>
        <code className="block w-fit rounded-lg bg-page px-3 py-2 font-bold">
          {secret.match(/.{1,4}/g)?.join(' ')}
        </code>
        <div className="flex flex-wrap gap-2">
          <a href={uri} className={buttonClass({ variant: 'outline' })}>
            <Smartphone aria-hidden />
            Abrir no aplicativo
          </a>
          <Button variant="outline" onClick={() => copyText(secret, { title: 'Chave copiada' })}>
            <Copy aria-hidden />
            Copiar chave
          </Button>
        </div>
      </div>
    </div>
  );
}
