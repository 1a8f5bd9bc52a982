/** The screens on the way to a purchase, whose scripts are fetched early. */
export type Screen = 'cart' | 'checkout' | 'login';

/** `bin/screen-scripts.ts` puts JSON in the place of this text. The dev server has no bundles. */
const lists = JSON.parse(import.meta.env.DEV ? '{}' : '@@SCREEN_SCRIPTS@@') as Partial<
  Record<Screen, string[]>
>;

/** The address of every file that these screens run, however deep it is imported. */
export function scriptsOf(screens: readonly Screen[]): string[] {
  return [...new Set(screens.flatMap((screen) => lists[screen] ?? []))];
}
