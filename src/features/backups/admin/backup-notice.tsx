import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Alert } from '#ui/alert.tsx';
import { latestWhole } from '../schedule.ts';
import { useBackups } from './backups-api.ts';
import { ageOf, troubleTexts } from './wording.ts';

/** For the dashboard: one quiet line, or an alert when something is wrong. */
export function BackupNotice(): ReactNode {
  const status = useBackups().data;
  if (!status?.isOn) return null;

  const latest = latestWhole(status.backups);
  const line = (
    <>
      {latest
        ? `Última cópia de segurança: ${ageOf(latest.createdAt)}.`
        : 'Ainda não há cópia de segurança.'}{' '}
      <Link to="/admin/backups" className="font-semibold underline">
        Ver cópias
      </Link>
    </>
  );
  if (!status.trouble) return <p className="text-sm text-muted">{line}</p>;
  return (
    <Alert variant="warning" title={troubleTexts[status.trouble].title}>
      {line}
    </Alert>
  );
}
