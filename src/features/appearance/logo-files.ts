/** The widths of a logo's PNG copies, for tabs, link previews and mail programs that take no WebP. */
export const logoWidths = { icon: 192, letterhead: 480, linkPreview: 1200 } as const;

export type LogoUse = keyof typeof logoWidths;

/** Null when the shop has no logo. */
export function logoFile(logoUrl: string, use: LogoUse): string | null {
  return logoUrl ? logoUrl.replace(/\d+\.webp$/, `${logoWidths[use]}.png`) : null;
}
