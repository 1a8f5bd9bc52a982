import type { RowSource } from './price-list.ts';

const SOURCES_SHOWN = 5;

export function describeSource({ line, sheet, product }: RowSource): string {
  if (product !== undefined) return product;
  return sheet === undefined ? String(line) : `${line} da aba "${sheet}"`;
}

/** One warning for all the rows that it concerns: `… (7 linhas: 2, 3, 5, 8, 13, …).` */
function warningAbout(subject: string, sources: readonly RowSource[]): string {
  const shown = sources.slice(0, SOURCES_SHOWN).map(describeSource).join(', ');
  const noun = sources[0]?.product === undefined ? 'linha' : 'produto';
  if (sources.length === 1) return `${subject} (${noun} ${shown}).`;
  const more = sources.length > SOURCES_SHOWN ? ', …' : '';
  return `${subject} (${sources.length.toLocaleString('pt-BR')} ${noun}s: ${shown}${more}).`;
}

/** Gathers warnings, so that a thousand rows with one flaw make one sentence. */
export class Notes {
  readonly #sources = new Map<string, RowSource[]>();

  add(subject: string, source?: RowSource): void {
    const sources = this.#sources.get(subject) ?? [];
    if (source) sources.push(source);
    this.#sources.set(subject, sources);
  }

  toWarnings(): string[] {
    return [...this.#sources].map(([subject, sources]) =>
      sources.length === 0 ? `${subject}.` : warningAbout(subject, sources),
    );
  }
}
