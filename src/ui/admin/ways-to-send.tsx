import type { ReactNode } from 'react';
import { buttonClass } from '../button-class.ts';
import { Button } from '../button.tsx';
import { TextField } from '../field.tsx';
import { copyText } from './copy-text.ts';

/** A link that is shown once, to be copied or sent on WhatsApp. */
export function WaysToSend({ url, chatUrl }: { url: string; chatUrl: string | null }): ReactNode {
  return (
    <div className="grid gap-3">
      <TextField label="Link" readOnly value={url} onFocus={({ target }) => target.select()} />
      <Button variant="secondary" onClick={() => copyText(url, { title: 'Link copiado!' })}>
        Copiar link
      </Button>
      {chatUrl && (
        <a
          href={chatUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'success' })}
        >
          Enviar pelo WhatsApp
        </a>
      )}
    </div>
  );
}
