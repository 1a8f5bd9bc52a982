import type { ZoneArea } from '#lib/delivery.ts';
import { slugify } from '#lib/text.ts';
import type { Destination, Zone } from './contracts.ts';

/** What a bairro and a city count as, in CEPs, when they compete with a range. */
const NEIGHBORHOOD_BREADTH = 1000.5;
const CITY_BREADTH = 1_000_000.5;

/** Case, accents and punctuation aside: `Olhos-d'Água` is `olhos d agua`. */
export function isSameName(first: string, second = ''): boolean {
  return slugify(first).replaceAll('-', '') === slugify(second).replaceAll('-', '');
}

export function isSameCity(locality: { city: string; state: string }, other: Destination): boolean {
  return isSameName(locality.city, other.city) && isSameName(locality.state, other.state);
}

/** How much ground the part of the area that holds the destination covers. Infinity: none does. */
function breadthAround(area: ZoneArea, destination: Destination): number {
  const { zipCode = '', neighborhood } = destination;
  if (area.kind === 'zipCodes') {
    const holding = area.ranges.filter(({ from, to }) => from <= zipCode && zipCode <= to);
    return Math.min(...holding.map(({ from, to }) => Number(to) - Number(from) + 1));
  }
  if (!isSameCity(area, destination)) return Infinity;
  if (area.neighborhoods.length === 0) return CITY_BREADTH;
  const isListed = area.neighborhoods.some((name) => isSameName(name, neighborhood));
  return isListed ? NEIGHBORHOOD_BREADTH : Infinity;
}

/** The most specific zone wins, and of two alike, the cheaper. */
export function matchZone(zones: readonly Zone[], destination: Destination): Zone | undefined {
  return zones
    .map((zone) => ({ zone, breadth: breadthAround(zone.area, destination) }))
    .filter(({ breadth }) => breadth < Infinity)
    .toSorted((a, b) => a.breadth - b.breadth || a.zone.feeCents - b.zone.feeCents)[0]?.zone;
}

/** Whether a city or bairro that is still missing could put the destination in another zone. */
export function dependsOnMissingPart(zones: readonly Zone[], destination: Destination): boolean {
  const best = matchZone(zones, destination);
  const bestBreadth = best ? breadthAround(best.area, destination) : Infinity;
  return zones.some(({ area }) => {
    if (area.kind !== 'city') return false;
    const { zipCode, city = area.city, state = area.state } = destination;
    const neighborhood = destination.neighborhood ?? area.neighborhoods[0];
    return breadthAround(area, { zipCode, city, state, neighborhood }) < bestBreadth;
  });
}
