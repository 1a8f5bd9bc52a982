import type { ReactNode } from 'react';
import { discountRows } from '../discount-rows.ts';

/** Inside a summary's `dl`. */
export function DiscountRow(figures: Parameters<typeof discountRows>[0]): ReactNode {
  return Object.entries(discountRows(figures)).map(([label, text]) => (
    <div key={label}>
      <dt className="min-w-0 text-muted">{label}</dt>
      <dd className="font-semibold whitespace-nowrap text-success">{text}</dd>
    </div>
  ));
}
