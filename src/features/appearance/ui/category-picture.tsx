import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { photoSrcset } from '#lib/photo-variants.ts';

interface CategoryPictureProps {
  drawing: string;
  /** The owner's, which replaces the drawing. */
  photoUrl: string | undefined;
  className: string;
}

export function CategoryPicture({ drawing, photoUrl, className }: CategoryPictureProps): ReactNode {
  return (
    <img
      src={photoUrl ?? drawing}
      srcSet={photoSrcset(photoUrl ?? null)}
      sizes={photoUrl && '128px'}
      alt=""
      width="96"
      height="96"
      loading="lazy"
      className={clsx('rounded-full bg-primary-soft', photoUrl ? 'object-cover' : 'p-2', className)}
    />
  );
}
