import { hc } from 'hono/client';
import type { TrackedOrder } from '#features/orders/contracts.ts';
import { answerTo, fileFrom } from '#lib/api.ts';
import type { Page } from '#lib/paging.ts';
import { keyed } from '#lib/random-key.ts';
import type {
  AddressEntry,
  OwnOrdersQuery,
  Profile,
  ProfileChanges,
  SavedAddress,
} from '../contracts.ts';
import type { accountRoutes } from '../server/routes.ts';

const account = hc<typeof accountRoutes>('/api/account');
const { profile, orders, addresses } = account;

export function fetchProfile(): Promise<Profile> {
  return answerTo(profile.$get());
}

export function saveProfile(changes: ProfileChanges): Promise<Profile> {
  return answerTo(profile.$put({ json: changes }));
}

export function fetchOwnOrders({
  page,
  pageSize,
  ...filters
}: OwnOrdersQuery): Promise<Page<TrackedOrder>> {
  return answerTo(orders.$get({ query: { ...filters, page: `${page}`, pageSize: `${pageSize}` } }));
}

export function fetchAddresses(): Promise<SavedAddress[]> {
  return answerTo(addresses.$get());
}

export function addAddress(entry: AddressEntry, key: string): Promise<SavedAddress[]> {
  return answerTo(addresses.$post({ json: entry }, keyed(key)));
}

export function editAddress(id: string, entry: AddressEntry): Promise<SavedAddress[]> {
  return answerTo(addresses[':id'].$put({ param: { id }, json: entry }));
}

export function makeDefaultAddress(id: string): Promise<SavedAddress[]> {
  return answerTo(addresses[':id'].default.$post({ param: { id } }));
}

export function removeAddress(id: string): Promise<SavedAddress[]> {
  return answerTo(addresses[':id'].$delete({ param: { id } }));
}

export function fetchPersonalData(): Promise<Blob> {
  return fileFrom(account.export.$get());
}
