import { ImageUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { PhotoInput } from '#ui/admin/photo-input.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';

interface PictureButtonsProps {
  /** Completes the buttons' names: "Enviar logotipo". */
  subject: string;
  hasPicture: boolean;
  onChoose: (file: File) => Promise<void>;
  onRemove: () => void;
}

export function PictureButtons(props: PictureButtonsProps): ReactNode {
  const { subject, hasPicture, onChoose, onRemove } = props;
  const picker = useRef<HTMLInputElement>(null);
  const upload = useAction({ run: onChoose, failure: 'Erro ao enviar a imagem' });
  const verb = hasPicture ? 'Trocar' : 'Enviar';

  return (
    <div className="flex flex-wrap gap-1">
      <Button
        variant="outline"
        size="sm"
        aria-label={`${verb} ${subject}`}
        busy={upload.isPending}
        onClick={() => picker.current?.click()}
      >
        {!upload.isPending && <ImageUp aria-hidden />}
        {verb}
      </Button>
      {hasPicture && (
        <Button variant="ghost" size="sm" aria-label={`Remover ${subject}`} onClick={onRemove}>
          Remover
        </Button>
      )}
      <PhotoInput ref={picker} onChoose={(file) => upload.mutate(file)} />
    </div>
  );
}
