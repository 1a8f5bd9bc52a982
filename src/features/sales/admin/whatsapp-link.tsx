import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { buttonClass, type ButtonLook } from '#ui/button-class.ts';

interface WhatsAppLinkProps extends ButtonLook {
  phone: string;
  message: string;
  children: string;
}

/** Nothing, for a customer with no phone. */
export function WhatsAppLink({ phone, message, children, ...look }: WhatsAppLinkProps): ReactNode {
  const href = whatsAppUrl(phone, message);
  if (!href) return null;
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className={buttonClass({ variant: 'success', ...look })}
    >
      <MessageCircle aria-hidden />
      {children}
    </a>
  );
}
