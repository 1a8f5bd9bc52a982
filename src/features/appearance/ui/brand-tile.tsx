import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { listingHref } from '#features/catalog/listing-params.ts';

/** The name alone, on white: in the shop's colours it would pass for the maker's logo. */
export function BrandTile({ name }: { name: string }): ReactNode {
  return (
    <a
      href={listingHref('/produtos', { search: name })}
      className={clsx(
        'grid h-20 place-items-center overflow-hidden card px-3 text-center leading-tight font-black tracking-wide wrap-anywhere text-heading uppercase transition-shadow hover:text-primary hover:shadow-raised md:h-24',
        name.length > 8 ? 'text-sm md:text-lg' : 'text-lg md:text-2xl',
      )}
    >
      {name}
    </a>
  );
}
