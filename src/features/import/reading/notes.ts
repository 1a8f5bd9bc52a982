import type { Place } from './price-list.ts';

const PLACES_SHOWN = 5;

export function describePlace({ line, sheet }: Place): string {
  return sheet === undefined ? String(line) : `${line} da aba "${sheet}"`;
}

/** One warning for all the rows that it concerns: `… (7 linhas: 2, 3, 5, 8, 13, …).` */
function warningAbout(subject: string, places: readonly Place[]): string {
  const shown = places.slice(0, PLACES_SHOWN).map(describePlace).join(', ');
  if (places.length === 1) return `${subject} (linha ${shown}).`;
  const more = places.length > PLACES_SHOWN ? ', …' : '';
  return `${subject} (${places.length.toLocaleString('pt-BR')} linhas: ${shown}${more}).`;
}

/** Gathers warnings, so that a thousand rows with one flaw make one sentence. */
export class Notes {
  readonly #places = new Map<string, Place[]>();

  add(subject: string, place?: Place): void {
    const places = this.#places.get(subject) ?? [];
    if (place) places.push(place);
    this.#places.set(subject, places);
  }

  toWarnings(): string[] {
    return [...this.#places].map(([subject, places]) =>
      places.length === 0 ? `${subject}.` : warningAbout(subject, places),
    );
  }
}
