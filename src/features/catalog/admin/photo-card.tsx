import { ImagePlus, ImageUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { isStoredPhoto } from '#lib/photo-variants.ts';
import { PhotoInput } from '#ui/admin/photo-input.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { MorePhotos } from './more-photos.tsx';
import { uploadPhoto } from './photos-api.ts';
import { useProductForm } from './use-product-form.ts';

export function PhotoCard(): ReactNode {
  const { watch, setValue, clearErrors, field } = useProductForm();
  const imageUrl = watch('imageUrl');
  // The preview waits for the whole address, or it would call on every site along the way.
  const [shownUrl, show] = useState(imageUrl);
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  function type(url: string): void {
    setValue('imageUrl', url, { shouldDirty: true });
    clearErrors('imageUrl');
  }
  function choose(url: string): void {
    type(url);
    show(url);
  }
  const upload = useAction({ run: uploadPhoto, failure: 'Erro ao enviar a foto', onDone: choose });
  const canShow = shownUrl !== brokenUrl && /^(https:\/)?\//.test(shownUrl);

  return (
    <Card title="Foto">
      <div className="flex gap-4">
        <div className="grid size-28 shrink-0 place-items-center rounded-lg border bg-page text-muted sm:size-36">
          {canShow ? (
            <img
              src={shownUrl}
              alt="Prévia do produto"
              onError={() => setBrokenUrl(shownUrl)}
              className="size-27 rounded-lg object-contain sm:size-35"
            />
          ) : (
            <span className="grid justify-items-center gap-1 text-xs">
              <ImagePlus aria-hidden />
              {shownUrl ? 'Sem prévia' : 'Sem imagem'}
            </span>
          )}
        </div>
        <div className="flex flex-col items-start gap-2">
          <Button variant="outline" busy={upload.isPending} onClick={() => picker.current?.click()}>
            {!upload.isPending && <ImageUp aria-hidden />}
            Enviar foto
          </Button>
          {imageUrl ? (
            <Button variant="ghost" size="sm" onClick={() => choose('')}>
              Remover foto
            </Button>
          ) : (
            <p className="text-sm text-muted">JPG, PNG ou WebP. A loja ajusta o tamanho.</p>
          )}
        </div>
      </div>
      <PhotoInput ref={picker} onChoose={(file) => upload.mutate(file)} />
      <TextField
        className="mt-4"
        type="url"
        label="URL da imagem"
        placeholder="https://"
        hint="Ou cole o endereço de uma foto. A loja guarda uma cópia ao salvar."
        error={field('imageUrl').error}
        value={isStoredPhoto(imageUrl) ? '' : imageUrl}
        onChange={({ target }) => type(target.value)}
        onBlur={() => show(imageUrl)}
      />
      <MorePhotos onMain={choose} />
    </Card>
  );
}
