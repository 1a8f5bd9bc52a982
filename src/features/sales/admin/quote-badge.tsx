import type { ReactNode } from 'react';
import { Badge, type BadgeVariant } from '#ui/badge.tsx';
import type { QuoteKind } from '../quote-contracts.ts';
import { quoteKindLabels } from '../quote-wording.ts';

const variants: Record<QuoteKind, BadgeVariant> = {
  open: 'warning',
  accepted: 'success',
  expired: 'destructive',
  declined: 'secondary',
  site: 'outline',
};

export function QuoteBadge({ kind }: { kind: QuoteKind }): ReactNode {
  return <Badge variant={variants[kind]}>{quoteKindLabels[kind]}</Badge>;
}
