import { startingBrands } from '#features/catalog/brands.ts';

const setting = (label: string, initial = '') => ({ group: 'appearance', label, initial }) as const;

/** What the Aparência screen edits. A blank colour or picture means the one a new shop has. */
export const appearanceDefinitions = {
  logo_url: setting('Logotipo'),
  /** `square` is a symbol, shown beside the shop's name; `wide` stands in for the name. */
  logo_shape: setting('Formato do logotipo', 'square'),
  main_colour: setting('Cor principal'),
  second_colour: setting('Segunda cor'),

  hero_kicker: setting('Chamada', 'Loja 100% online'),
  hero_title: setting('Título', 'Tudo para a sua obra,'),
  hero_highlight: setting('Fim do título, em destaque', 'do alicerce ao acabamento'),
  hero_text: setting(
    'Texto da capa',
    'Compre pelo celular, pague com PIX ou cartão e receba na cidade e região.',
  ),
  hero_photo_url: setting('Foto da capa'),

  claim1_title: setting('Vantagem 1', 'Entrega Rápida'),
  claim1_text: setting('Detalhe da vantagem 1', 'Na cidade e região'),
  claim2_title: setting('Vantagem 2', 'Produtos Certificados'),
  claim2_text: setting('Detalhe da vantagem 2', 'Qualidade para a sua obra'),
  claim3_title: setting('Vantagem 3', 'Grande Estoque'),
  claim3_text: setting('Detalhe da vantagem 3', 'Mais de 5.000 produtos'),

  featured_badge: setting('Selo dos produtos em destaque', 'PROMOÇÃO'),
  /** A line each: a category's id, a space and its picture's address. */
  category_pictures: setting('Fotos das categorias'),
  /** A name on each line. */
  brands: setting('Grandes Marcas', startingBrands.join('\n')),
} as const satisfies Record<string, { group: 'appearance'; label: string; initial: string }>;

export type AppearanceKey = keyof typeof appearanceDefinitions;

export const pictureKeys: readonly string[] = [
  'logo_url',
  'hero_photo_url',
  'category_pictures',
] satisfies AppearanceKey[];
