import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '#lib/dates.ts';
import { wordingOf } from '../actions.ts';
import type { AuditEntry } from '../admin-contracts.ts';
import type { Detail } from '../details.ts';

function Value({ text }: { text: string | null }) {
  return text === null ? <i>em branco</i> : <span className="font-semibold text-ink">{text}</span>;
}

function Change({ before, after }: Detail) {
  if (after === undefined) return 'mudou';
  if (before === undefined) return <Value text={after} />;
  return (
    <>
      de <Value text={before} /> para <Value text={after} />
    </>
  );
}

/** The link is the thing's name or, where it has none, what was done. */
function Deed({ action, subjectId, subjectName }: AuditEntry) {
  const { did, path } = wordingOf(action);
  const words = subjectName ?? did;
  return (
    <>
      {subjectName && `${did} `}
      {path ? (
        <Link to={`/admin/${path.replace(':id', subjectId ?? '')}`} className="link">
          {words}
        </Link>
      ) : (
        words
      )}
    </>
  );
}

export function EntryItem({ entry }: { entry: AuditEntry }): ReactNode {
  const { createdAt, actorName, details } = entry;
  return (
    <li className="grid gap-x-6 px-3 py-3 wrap-anywhere @xl:px-4 @2xl:grid-cols-[8.5rem_1fr]">
      <time dateTime={createdAt} className="text-sm/6 text-muted tabular-nums">
        {formatDateTime(createdAt)}
      </time>
      <div>
        <p>
          <b>{actorName ?? 'Um comando no servidor'}</b> <Deed {...entry} />
        </p>
        {details.map((detail) => (
          <p key={detail.label} className="mt-0.5 text-sm text-muted">
            {detail.label}: <Change {...detail} />
          </p>
        ))}
      </div>
    </li>
  );
}
