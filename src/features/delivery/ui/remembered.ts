import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import type { DeliveryChoice } from '../contracts.ts';

/** The last whole CEP typed on any screen, as eight digits, or blank. */
export function rememberedZipCode(): string {
  return /^\d{8}$/.exec(readStoredText('localStorage', 'zip_code') ?? '')?.[0] ?? '';
}

/** For a CEP that the shopper has just typed on the way to the checkout. */
export function rememberZipCode(digits: string): void {
  if (digits.length !== 8) return;
  writeStoredText('localStorage', 'zip_code', digits);
  writeStoredText('sessionStorage', 'typed_zip_code', digits);
}

/** Typed in this tab since the checkout was last open, or blank. An older one is only a guess. */
export function freshZipCode(): string {
  return readStoredText('sessionStorage', 'typed_zip_code') ?? '';
}

export function rememberCheckoutZipCode(digits: string): void {
  rememberZipCode(digits);
  writeStoredText('sessionStorage', 'typed_zip_code', null);
}

export function forgetDestination(): void {
  writeStoredText('localStorage', 'zip_code', null);
  writeStoredText('sessionStorage', 'typed_zip_code', null);
  writeStoredText('localStorage', 'delivery_method', null);
}

export function rememberedMethod(hasPickup: boolean): DeliveryChoice['method'] {
  const choseToPickUp = readStoredText('localStorage', 'delivery_method') === 'pickup';
  return hasPickup && choseToPickUp ? 'pickup' : 'delivery';
}

export function rememberMethod(method: DeliveryChoice['method']): void {
  writeStoredText('localStorage', 'delivery_method', method);
}
