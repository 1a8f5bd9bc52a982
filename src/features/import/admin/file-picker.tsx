import { clsx } from 'clsx';
import { FileSpreadsheet, Images, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { addFiles, LIST_EXTENSIONS, type Selection } from '../sort-files.ts';
import { useFileDrop } from './use-file-drop.ts';

const IGNORED_SHOWN = 5;

interface SlotProps {
  icon: LucideIcon;
  title: string;
  hint: string;
  /** What it holds now. */
  chosen: string | undefined;
  chooseLabel: string;
  removeLabel: string;
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  onRemove: () => void;
}

function Slot({
  icon: Icon,
  title,
  hint,
  chosen,
  chooseLabel,
  removeLabel,
  onFiles,
  onRemove,
  ...input
}: SlotProps): ReactNode {
  return (
    <div
      className={clsx(
        'flex min-w-0 gap-3 rounded-xl border-2 p-4',
        chosen ? 'border-brand/20 bg-brand-soft' : 'border-dashed border-line-strong',
        'group-data-dragging:border-primary group-data-dragging:bg-primary-soft',
      )}
    >
      <Icon aria-hidden className="size-8 shrink-0 text-primary" />
      <div className="flex min-w-0 flex-1 flex-col items-start">
        <h3 className="font-bold text-heading">{title}</h3>
        <p
          className={clsx(
            'mb-3 max-w-full flex-1',
            chosen ? 'font-semibold' : 'text-sm text-muted',
          )}
        >
          {chosen ?? hint}
        </p>
        <label
          className={buttonClass({
            variant: 'outline',
            className:
              'relative cursor-pointer outline-offset-2 outline-brand-light has-focus-visible:outline-2 has-disabled:opacity-55',
          })}
        >
          {chooseLabel}
          <input
            type="file"
            className="sr-only"
            {...input}
            onChange={({ target }) => {
              onFiles([...(target.files ?? [])]);
              // Or choosing the same file again, once corrected, would go unnoticed.
              target.value = '';
            }}
          />
        </label>
      </div>
      {chosen && (
        <Button
          variant="ghost"
          size="icon"
          className="-m-2"
          aria-label={removeLabel}
          onClick={onRemove}
        >
          <X aria-hidden />
        </Button>
      )}
    </div>
  );
}

interface FilePickerProps {
  selection: Selection<File>;
  disabled: boolean;
  onChange: (selection: Selection<File>) => void;
}

/** Either slot takes both kinds of file, and sorts them out. */
export function FilePicker({ selection, disabled, onChange }: FilePickerProps): ReactNode {
  const { list, photos, ignored } = selection;
  const add = (files: File[]): void => onChange(addFiles(selection, files));
  const isDragging = useFileDrop((files) => {
    if (!disabled) add(files);
  });

  return (
    <Card
      title="Arquivos"
      description="Escolha ou arraste a planilha, as fotos ou as duas. Nada muda na loja antes de você conferir a prévia."
    >
      <fieldset
        disabled={disabled}
        data-dragging={(isDragging && !disabled) || undefined}
        className="group grid min-w-0 gap-4 @2xl:grid-cols-2"
      >
        <Slot
          icon={FileSpreadsheet}
          title="Planilha de produtos"
          hint="CSV, Excel ou LibreOffice, do jeito que sai do seu sistema. Até 60.000 linhas e 50 MB."
          chosen={list?.name}
          chooseLabel={list ? 'Trocar planilha' : 'Escolher planilha'}
          removeLabel="Remover planilha"
          accept={LIST_EXTENSIONS.join()}
          onFiles={add}
          onRemove={() => onChange({ photos, list: undefined, ignored: [] })}
        />
        <Slot
          icon={Images}
          title="Fotos"
          hint="JPG, PNG ou WebP, com a referência do produto como nome (ex.: 8011.jpg)."
          chosen={
            photos.length > 0
              ? counted(photos.length, 'foto escolhida', 'fotos escolhidas')
              : undefined
          }
          chooseLabel={photos.length > 0 ? 'Adicionar fotos' : 'Escolher fotos'}
          removeLabel="Remover fotos"
          accept=".jpg,.jpeg,.png,.webp"
          multiple
          onFiles={add}
          onRemove={() => onChange({ list, photos: [], ignored: [] })}
        />
      </fieldset>
      {ignored.length > 0 && (
        <Alert
          variant="warning"
          className="mt-4"
          title={counted(ignored.length, 'arquivo ficou de fora', 'arquivos ficaram de fora')}
        >
          {ignored.slice(0, IGNORED_SHOWN).join(', ')}
          {ignored.length > IGNORED_SHOWN && ', …'}. Cada importação aceita uma planilha e até
          20.000 fotos JPG, PNG ou WebP. De uma pasta, escolha os arquivos que estão dentro dela.
        </Alert>
      )}
    </Card>
  );
}
