import type { PublicSettings } from '#features/settings/definitions.ts';
import { paletteFrom } from './colours/palette.ts';
import { logoFile } from './logo-files.ts';

type Themed = Pick<PublicSettings, 'main_colour' | 'second_colour' | 'logo_url'>;

/** What a theme sets of `theme.css`. Printed sheets take their logo from here. */
export function themeVariables(settings: Themed): Record<string, string> {
  const palette = paletteFrom(settings.main_colour, settings.second_colour);
  const logo = logoFile(settings.logo_url, 'letterhead');
  return {
    '--color-navy': palette.brand,
    '--color-navy-deep': palette.brandDeep,
    '--color-navy-light': palette.brandLight,
    '--color-navy-soft': palette.brandSoft,
    '--color-on-navy': palette.onBrand,
    '--text-color-navy': palette.heading,
    '--color-brick': palette.accent,
    '--color-primary': palette.primary,
    '--color-primary-deep': palette.primaryDeep,
    '--color-primary-soft': palette.primarySoft,
    '--color-yellow': palette.highlight,
    '--logo': logo ? `url(${logo})` : 'none',
    '--logo-display': logo ? 'block' : 'none',
  };
}

/** Empty for a shop that has changed nothing. */
export function themeCss(settings: Themed): string {
  if (!settings.main_colour && !settings.second_colour && !settings.logo_url) return '';
  const declarations = Object.entries(themeVariables(settings)).map((pair) => pair.join(':'));
  return `:root{${declarations.join(';')}}`;
}
