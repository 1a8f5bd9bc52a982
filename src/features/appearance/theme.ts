import type { PublicSettings } from '#features/settings/definitions.ts';
import { paletteFrom } from './colours/palette.ts';
import { logoFile } from './logo-files.ts';

type Themed = Pick<PublicSettings, 'main_colour' | 'second_colour' | 'logo_url'>;

/** What a theme sets of `theme.css`. Printed sheets take their logo from here. */
export function themeVariables(settings: Themed): Record<string, string> {
  const palette = paletteFrom(settings.main_colour, settings.second_colour);
  const logo = logoFile(settings.logo_url, 'letterhead');
  return {
    '--color-brand': palette.brand,
    '--color-brand-deep': palette.brandDeep,
    '--color-brand-light': palette.brandLight,
    '--color-brand-soft': palette.brandSoft,
    '--color-on-brand': palette.onBrand,
    '--color-heading': palette.heading,
    '--color-accent': palette.accent,
    '--color-primary': palette.primary,
    '--color-primary-deep': palette.primaryDeep,
    '--color-primary-soft': palette.primarySoft,
    '--color-highlight': palette.highlight,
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
