import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPhone } from '#lib/phone.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { buttonClass } from '../button-class.ts';

interface ContactLinksProps {
  email: string | null;
  phone: string | null;
  /** What the WhatsApp chat opens with. */
  greeting?: string;
}

const line = 'flex min-h-9 items-center gap-2 text-heading wrap-anywhere hover:underline';

export function ContactLinks({ email, phone, greeting }: ContactLinksProps): ReactNode {
  const chatUrl = phone && whatsAppUrl(phone, greeting);
  return (
    <div>
      {email && (
        <a href={`mailto:${email}`} className={line}>
          <Mail aria-hidden className="size-4 shrink-0 text-muted" />
          {email}
        </a>
      )}
      {phone && (
        <a href={`tel:+55${phone}`} className={line}>
          <Phone aria-hidden className="size-4 shrink-0 text-muted" />
          {formatPhone(phone)}
        </a>
      )}
      {chatUrl && (
        <a
          href={chatUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'success', className: 'mt-2 w-full print:hidden' })}
        >
          <MessageCircle aria-hidden />
          Chamar no WhatsApp
        </a>
      )}
    </div>
  );
}
