import { aboutPage, careersPage, whoWeArePage } from './starting-text/company.ts';
import { deliveryPage, returnsPage } from './starting-text/delivery-and-returns.ts';
import { privacyPage } from './starting-text/privacy.ts';
import { contactPage, helpPage, servicePage } from './starting-text/support.ts';
import { termsPage } from './starting-text/terms.ts';

export const pageKeys = [
  'atendimento',
  'central-ajuda',
  'politica-entrega',
  'trocas-devolucoes',
  'contato',
  'sobre',
  'quem-somos',
  'trabalhe-conosco',
  'termos',
  'privacidade',
] as const;

export type PageKey = (typeof pageKeys)[number];

/**
 * The Markdown every shop starts with, so it says only what is true of any shop on this software.
 * `{{company_name}}` and `{{contact_*}}` are filled from the settings. A paragraph or list item
 * whose contact detail is blank is dropped, which is why each of those stands alone.
 */
export const startingPages: Record<
  PageKey,
  { title: string; metaDescription: string; content: string }
> = {
  atendimento: servicePage,
  'central-ajuda': helpPage,
  'politica-entrega': deliveryPage,
  'trocas-devolucoes': returnsPage,
  contato: contactPage,
  sobre: aboutPage,
  'quem-somos': whoWeArePage,
  'trabalhe-conosco': careersPage,
  termos: termsPage,
  privacidade: privacyPage,
};
