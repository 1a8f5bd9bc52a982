import { paletteFrom } from '#features/appearance/colours/palette.ts';
import { logoFile } from '#features/appearance/logo-files.ts';
import { emailField } from '#lib/fields.ts';
import { formatPhone } from '#lib/phone.ts';
import type { Letterhead } from '#server/mail/letter.ts';
import type { PublicSettings } from './definitions.ts';

/** The contact e-mail, if it is fit for a header. */
export function shopMailbox(settings: PublicSettings): string | undefined {
  return emailField.safeParse(settings.contact_email).data;
}

export function letterheadOf(settings: PublicSettings, siteUrl: string): Letterhead {
  const { company_name, contact_phone, contact_email, contact_address } = settings;
  const logo = logoFile(settings.logo_url, 'letterhead');
  return {
    shopName: company_name,
    contacts: [formatPhone(contact_phone), contact_email, contact_address].filter(Boolean),
    replyTo: shopMailbox(settings),
    colours: paletteFrom(settings.main_colour, settings.second_colour),
    logoUrl: logo && siteUrl + logo,
  };
}
