import { requiredText } from '#lib/fields.ts';
import { isStoredPhoto } from '#lib/photo-variants.ts';
import { slugify } from '#lib/text.ts';
import * as z from '#lib/zod.ts';
import type { AppearanceKey } from './appearance-definitions.ts';
import { brandsIn, categoryPicturesIn, MOST_BRANDS } from './setting-lists.ts';

export const LONGEST_LIST = 50_000;
const PICTURE_RULE = 'Envie a imagem de novo';

const text = (most: number): z.ZodString => requiredText(0, 'Texto inválido', most);

/** These two are written into a style sheet, so nothing looser may pass. */
const picture = z.string().refine((url) => url === '' || isStoredPhoto(url), PICTURE_RULE);
const colour = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^(#[0-9a-f]{6})?$/, 'Informe a cor com # e seis dígitos, como #1a7f37');

const categoryPictures = text(LONGEST_LIST).refine(
  (list) =>
    [...categoryPicturesIn(list)].every(
      ([id, url]) => z.regexes.guid.test(id) && isStoredPhoto(url),
    ),
  PICTURE_RULE,
);

const brands = text(LONGEST_LIST)
  .transform(brandsIn)
  .refine((names) => names.length <= MOST_BRANDS, `Escolha até ${MOST_BRANDS} marcas`)
  .refine((names) => names.every((name) => name.length <= 120 && slugify(name)), 'Marca inválida')
  .transform((names) => names.join('\n'));

export const appearanceFields = {
  logo_url: picture,
  logo_shape: z.string().regex(/^(square|wide)$/, 'Valor inválido'),
  main_colour: colour,
  second_colour: colour,
  hero_kicker: text(40),
  hero_title: requiredText(1, 'Informe o título', 60),
  hero_highlight: text(40),
  hero_text: text(140),
  hero_photo_url: picture,
  claim1_title: text(30),
  claim1_text: text(50),
  claim2_title: text(30),
  claim2_text: text(50),
  claim3_title: text(30),
  claim3_text: text(50),
  featured_badge: requiredText(1, 'Informe a palavra do selo', 14),
  category_pictures: categoryPictures,
  brands,
} satisfies Record<AppearanceKey, z.ZodType<string, string>>;
