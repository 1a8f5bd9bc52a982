import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { categoryIllustration } from '#features/catalog/illustrations.ts';
import { photoSrcset } from '#lib/photo-variants.ts';

interface CategoryPictureProps {
  name: string;
  /** The owner's. Without one, the category gets a drawing. */
  photoUrl: string | undefined;
  className: string;
}

export function CategoryPicture({ name, photoUrl, className }: CategoryPictureProps): ReactNode {
  return (
    <img
      src={photoUrl ?? categoryIllustration(name)}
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
