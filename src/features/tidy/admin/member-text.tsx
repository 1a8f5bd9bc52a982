import type { ReactNode } from 'react';
import type { ReviewMember, TidyKind } from '../contracts.ts';

/** A product and, where it has one, what is proposed for it alone. */
export function MemberText({
  kind,
  member: { name, wording },
}: {
  kind: TidyKind;
  member: ReviewMember;
}): ReactNode {
  if (!wording) return <p className="wrap-anywhere">{name}</p>;
  return (
    <p className="grid gap-x-6 wrap-anywhere @2xl:grid-cols-2">
      <span className="text-muted">{name}</span>
      <span className="font-semibold">
        <span className="sr-only">{kind === 'name' ? ' vira ' : ', opção '}</span>
        {wording}
      </span>
    </p>
  );
}
