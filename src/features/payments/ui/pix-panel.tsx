import { clsx } from 'clsx';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import { copyText } from '#ui/admin/copy-text.ts';
import { Button } from '#ui/button.tsx';
import { QrImage } from '#ui/qr-image.tsx';
import type { PixCharge } from '../contracts.ts';

interface PixPanelProps {
  charge: PixCharge;
  /** On a sheet it is smaller, and has no button. */
  isPaper?: boolean;
  /** What happens after paying, for whoever is reading. Left out: for the buyer. */
  advice?: string;
}

const FOR_BUYER = 'Envie o comprovante à loja. O pagamento só conta depois que ela confere.';

export function PixPanel({ charge, isPaper, advice = FOR_BUYER }: PixPanelProps): ReactNode {
  const { amountCents, code, qrCode } = charge;
  return (
    <div className="flex break-inside-avoid flex-wrap items-center justify-center gap-4">
      <QrImage code={qrCode} title="QR code do Pix" className={isPaper ? 'size-36' : 'size-48'} />
      <div className="min-w-0 flex-1 basis-56 space-y-2">
        <p className="font-bold">Pix de {formatMoney(amountCents)}</p>
        <code
          className={clsx(
            'block text-xs break-all select-all',
            !isPaper && 'rounded-lg bg-page p-2',
          )}
        >
          {code}
        </code>
        {!isPaper && (
          <Button
            variant="outline"
            className="max-sm:w-full print:hidden"
            onClick={() => copyText(code, { title: 'Código Pix copiado' })}
          >
            <Copy aria-hidden />
            Copiar Pix copia e cola
          </Button>
        )}
        <p className="text-sm text-muted">{advice}</p>
      </div>
    </div>
  );
}
