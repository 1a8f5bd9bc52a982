import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { QrCode } from '#server/qr-code.ts';

interface QrImageProps {
  code: QrCode;
  title: string;
  /** Gives it a size. */
  className: string;
}

export function QrImage({ code: { size, path }, title, className }: QrImageProps): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={clsx('shrink-0 rounded-lg border bg-white', className)}
    >
      <title>{title}</title>
      <path d={path} />
    </svg>
  );
}
