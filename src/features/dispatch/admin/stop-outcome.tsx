import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatDateTime } from '#lib/dates.ts';
import type { BoardStop } from '../admin-contracts.ts';
import { describeOutcome } from '../stop-labels.ts';

export function StopOutcome({ stop }: { stop: BoardStop }): ReactNode {
  const { state, reportedAt, note, photoUrl } = stop;
  if (state === 'pending') return null;
  return (
    <p className="text-sm wrap-anywhere">
      <b className={clsx(state === 'delivered' ? 'text-success' : 'text-danger')}>
        {describeOutcome(stop)}
      </b>
      {reportedAt && ` · ${formatDateTime(reportedAt)}`}
      {note && ` · ${note}`}{' '}
      {photoUrl && (
        <a href={photoUrl} target="_blank" rel="noreferrer" className="link print:hidden">
          Ver foto
        </a>
      )}
    </p>
  );
}
