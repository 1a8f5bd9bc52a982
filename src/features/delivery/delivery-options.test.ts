import { expect, test } from 'vitest';
import type { ZoneArea } from '#lib/delivery.ts';
import type { Destination, Locality, Zone } from './contracts.ts';
import { deliveryOptionsFor } from './delivery-options.ts';

const city = { city: 'São João', state: 'MG' };
const zone = (name: string, feeCents: number, area: ZoneArea): Zone => ({
  id: name,
  name,
  area,
  feeCents,
  minimumCents: 0,
  freeFromCents: null,
  leadDays: 1,
});
const range = (from: string, to: string): ZoneArea => ({
  kind: 'zipCodes',
  ranges: [{ from, to }],
});

const state = zone('state', 9000, range('30000000', '39999999'));
const town = zone('town', 3000, { kind: 'city', ...city, neighborhoods: [] });
const sector = zone('sector', 2000, range('36300000', '36309999'));
const centre = zone('centre', 1000, { kind: 'city', ...city, neighborhoods: ["Olhos-d'Água"] });
const street = zone('street', 5000, range('36300100', '36300199'));

function outcome(zones: Zone[], typed: Destination, locality: Locality | null = null) {
  const terms = {
    zones,
    worksSaturdays: false,
    closedDates: [],
    deliveriesPerDay: null,
    kilosPerDay: null,
    deliveriesPerPeriod: null,
    kilosPerPeriod: null,
    hasDelivery: true,
    hasPickup: false,
    pickupAddress: '',
    pickupInstructions: '',
    pickupLeadDays: 1,
  };
  const { delivery } = deliveryOptionsFor(terms, { typed, locality, now: new Date() });
  return delivery.kind === 'zone' ? delivery.zoneName : delivery.kind;
}
const localityIn = (neighborhood: string) => ({ street: '', neighborhood, ...city });

test.each([
  ['street', '36300199', 'olhos dagua', 'SAO JOAO'],
  ['centre', '36300200', 'olhos d agua', 'sao  joão'],
  ['sector', '36300000', 'Matosinhos', 'São João'],
  ['town', '36310000', 'Matosinhos', 'São João'],
  ['state', '36310000', 'Olhos d’Água', 'Tiradentes'],
  ['outside', '40000000', 'Centro', 'Tiradentes'],
])('the most specific zone wins, in any order: %s', (name, zipCode, neighborhood, typedCity) => {
  const zones = [state, town, sector, centre, street];
  const typed = { zipCode, neighborhood, city: typedCity, state: 'MG' };
  expect([outcome(zones, typed), outcome(zones.toReversed(), typed)]).toEqual([name, name]);
});

test('a city of the same name in another state is not in the zone', () => {
  expect(outcome([town], { zipCode: '85570000', ...city, state: 'PR' })).toBe('outside');
});

test('promises no fee while a missing bairro or city could change it', () => {
  const typed = { zipCode: '36310000' };
  expect(outcome([town, centre], typed, localityIn(''))).toBe('incomplete');
  expect(outcome([state, town], typed)).toBe('incomplete');
  expect(outcome([town], typed, localityIn(''))).toBe('town');
  expect(outcome([state], typed)).toBe('state');
});

test('neither a false bairro nor a false CEP buys cheaper freight', () => {
  const typedIn = (neighborhood: string) => ({ zipCode: '36310000', ...city, neighborhood });
  expect(outcome([town, centre], typedIn("Olhos-d'Água"), localityIn('Longe'))).toBe('town');
  expect(outcome([town, centre], typedIn('Longe'), localityIn("Olhos-d'Água"))).toBe('town');
  expect(outcome([centre], typedIn("Olhos-d'Água"), localityIn('Longe'))).toBe('outside');
  expect(outcome([state], { ...typedIn('Centro'), city: 'Manaus' }, localityIn(''))).toBe(
    'otherCity',
  );
});
