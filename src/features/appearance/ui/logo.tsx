import type { ReactNode } from 'react';
import type { PublicSettings } from '#features/settings/definitions.ts';
import { photoSrcset } from '#lib/photo-variants.ts';

interface LogoProps {
  settings: Pick<PublicSettings, 'company_name' | 'logo_url' | 'logo_shape'>;
}

function Bricks(): ReactNode {
  return (
    <svg viewBox="4 8 24 16" aria-hidden className="h-6 w-9 shrink-0 md:h-8 md:w-12">
      <rect x="10.5" y="8" width="11" height="7" rx="1.2" className="fill-highlight" />
      <rect x="4" y="17" width="11" height="7" rx="1.2" className="fill-accent" />
      <rect x="17" y="17" width="11" height="7" rx="1.2" className="fill-accent" />
    </svg>
  );
}

/** For a dark panel. A wide logo spells the shop's name, so the name is not written again. */
export function Logo({ settings }: LogoProps): ReactNode {
  const { company_name: name, logo_url: url } = settings;
  const isWide = url !== '' && settings.logo_shape === 'wide';
  return (
    <a href="/" className="flex min-h-11 min-w-0 items-center gap-2.5 rounded-lg">
      {url ? (
        <img
          src={url}
          srcSet={photoSrcset(url)}
          sizes={isWide ? '156px' : '52px'}
          alt={isWide ? name : ''}
          width={isWide ? 156 : 52}
          height={52}
          // Keeps React from writing a preload link beside each copy.
          fetchPriority="low"
          className={`h-10 shrink-0 rounded-lg md:h-13 ${isWide ? 'w-30 md:w-39' : 'w-10 md:w-13'}`}
        />
      ) : (
        <Bricks />
      )}
      {!isWide && (
        <span className="line-clamp-2 min-w-0 text-lg/[1.1] font-extrabold tracking-tight md:text-2xl/[1.1]">
          {name}
        </span>
      )}
    </a>
  );
}
