import { ImagePlus, Star, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { PhotoInput } from '#ui/admin/photo-input.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.ts';
import { MOST_PHOTOS } from '../product-photos.ts';
import { uploadPhoto } from './photos-api.ts';
import { useProductForm } from './use-product-form.ts';

/** The photos after the main one. `onMain` makes one of them the main one. */
export function MorePhotos({ onMain }: { onMain: (url: string) => void }): ReactNode {
  const { watch, getValues, setValue, field } = useProductForm();
  const [main, photos] = watch(['imageUrl', 'morePhotos']);
  const picker = useRef<HTMLInputElement>(null);
  const room = MOST_PHOTOS - 1 - photos.length;
  const keep = (urls: string[]): void => setValue('morePhotos', urls, { shouldDirty: true });

  // One at a time, so that those already sent stay when a later one fails.
  async function add(files: File[]): Promise<void> {
    if (files.length > room) toast({ title: `Um produto pode ter até ${MOST_PHOTOS} fotos` });
    for (const file of files.slice(0, room)) {
      const url = await uploadPhoto(file);
      const [imageUrl, morePhotos] = getValues(['imageUrl', 'morePhotos']);
      if (url !== imageUrl && !morePhotos.includes(url)) keep([...morePhotos, url]);
    }
  }
  const upload = useAction({ run: add, failure: 'Erro ao enviar a foto' });

  function promote(url: string): void {
    keep(photos.flatMap((each) => (each === url ? main || [] : each)));
    onMain(url);
  }

  if (!main && photos.length === 0) return null;
  const { error } = field('morePhotos');
  return (
    <div className="mt-4 space-y-3 border-t pt-4">
      {photos.length > 0 && (
        <ul aria-label="Outras fotos" className="flex flex-wrap gap-3">
          {photos.map((url, at) => (
            <li key={url} className="rounded-lg border">
              <img
                src={url}
                alt={`Foto ${at + 2}`}
                className="mx-auto size-22 object-contain p-1"
              />
              <div className="flex">
                <Button
                  variant="ghost"
                  size="icon"
                  title="Tornar principal"
                  aria-label={`Tornar principal a foto ${at + 2}`}
                  onClick={() => promote(url)}
                >
                  <Star aria-hidden />
                </Button>
                <Button
                  variant="ghost"
                  size="icon"
                  title="Tirar"
                  aria-label={`Tirar a foto ${at + 2}`}
                  onClick={() => keep(photos.toSpliced(at, 1))}
                >
                  <X aria-hidden />
                </Button>
              </div>
            </li>
          ))}
        </ul>
      )}
      {room > 0 && (
        <>
          <Button
            variant="outline"
            size="sm"
            busy={upload.isPending}
            onClick={() => picker.current?.click()}
          >
            {!upload.isPending && <ImagePlus aria-hidden />}
            Mais fotos
          </Button>
          <PhotoInput ref={picker} multiple onChoose={(...files) => upload.mutate(files)} />
        </>
      )}
      {error && (
        <p role="alert" className="text-sm font-semibold text-danger">
          {error}
        </p>
      )}
    </div>
  );
}
