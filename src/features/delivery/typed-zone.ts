import { formatZipCode } from '#lib/address.ts';
import type { ZoneArea } from '#lib/delivery.ts';
import { optionalCents, parseAmount } from '#lib/money.ts';
import { parseQuantity } from '#lib/quantity.ts';
import { zoneSchema, type ZoneFields } from './admin-contracts.ts';

const RANGE = /^(\d{2}\.?\d{3}-?\d{3})(?:\s*(?:a|até|-|–|\s)\s*(\d{2}\.?\d{3}-?\d{3}))?$/i;

function entriesOf(text = ''): string[] {
  return text
    .split(/[\n,;]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** The area's ranges or bairros, as the owner types them. */
export function areaEntries(area: ZoneArea): string[] {
  if (area.kind === 'city') return area.neighborhoods;
  return area.ranges.map(({ from, to }) => [...new Set([from, to])].map(formatZipCode).join(' a '));
}

/** Blank is no limit. What is no number is NaN, which the schemas refuse with their own words. */
export function typedLimit(text = ''): number | null {
  return text.trim() ? (parseQuantity(text) ?? NaN) : null;
}

/** Reads the zone form. */
export function readTypedZone(
  typed: Record<string, string | undefined>,
): { zone: ZoneFields } | { problem: string } {
  const { name, kind, city, state, fee = '', minimum, freeFrom, payLaterUpTo, leadDays } = typed;
  const entries = entriesOf(typed.ranges);
  const unreadable = entries.find((entry) => !RANGE.test(entry));
  if (unreadable)
    return { problem: `Não entendi a faixa "${unreadable}". Escreva como 30100-000 a 30199-999.` };

  const ranges = entries.map((entry) => {
    const [, from, to = from] = RANGE.exec(entry) ?? [];
    return { from, to };
  });
  const { data, error } = zoneSchema.safeParse({
    name,
    area: { kind, ranges, city, state, neighborhoods: entriesOf(typed.neighborhoods) },
    feeCents: parseAmount(fee),
    minimumCents: minimum?.trim() ? parseAmount(minimum) : 0,
    freeFromCents: optionalCents(freeFrom),
    payLaterUpToCents: optionalCents(payLaterUpTo),
    kilosPerTrip: typedLimit(typed.kilosPerTrip),
    leadDays: leadDays?.trim() ? Number(leadDays) : NaN,
  });
  return data ? { zone: data } : { problem: error.issues[0]?.message ?? 'Dados inválidos.' };
}
