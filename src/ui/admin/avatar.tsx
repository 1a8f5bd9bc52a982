import type { ReactNode } from 'react';

interface AvatarProps {
  /** Its first two letters stand in for a picture. */
  name: string | null;
  fallback: string;
  url?: string | null;
}

export function Avatar({ name, fallback, url }: AvatarProps): ReactNode {
  const circle = 'size-9 shrink-0 rounded-full';
  if (url) return <img src={url} alt="" className={`${circle} object-cover`} />;
  return (
    <span
      aria-hidden
      className={`${circle} grid place-items-center bg-brand-soft text-sm font-bold text-heading`}
    >
      {name
        ?.match(/\p{L}|\d/gu)
        ?.slice(0, 2)
        .join('')
        .toUpperCase() ?? fallback}
    </span>
  );
}
