import { digitsOf } from './text.ts';

/** A link that opens a chat, or null when the number is blank or not a Brazilian one. */
export function whatsAppUrl(phone: string, message?: string): string | null {
  const withoutTrunkPrefix = digitsOf(phone).replace(/^0(?=[1-9])/, '');
  const national = /^(?:55)?(\d{10,11})$/.exec(withoutTrunkPrefix)?.[1];
  if (!national) return null;
  const chat = `https://wa.me/55${national}`;
  return message ? `${chat}?text=${encodeURIComponent(message)}` : chat;
}

/** A link that lets the sender choose the chat. */
export function shareOnWhatsAppUrl(message: string): string {
  return `https://wa.me/?text=${encodeURIComponent(message)}`;
}
