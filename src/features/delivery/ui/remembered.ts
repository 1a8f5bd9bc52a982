import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import type { DeliveryChoice } from '../contracts.ts';

/** The last whole CEP typed on any screen, as eight digits, or blank. */
export function rememberedZipCode(): string {
  return /^\d{8}$/.exec(readStoredText('localStorage', 'zip_code') ?? '')?.[0] ?? '';
}

export function rememberZipCode(digits: string): void {
  if (digits.length === 8) writeStoredText('localStorage', 'zip_code', digits);
}

export function rememberedMethod(hasPickup: boolean): DeliveryChoice['method'] {
  const choseToPickUp = readStoredText('localStorage', 'delivery_method') === 'pickup';
  return hasPickup && choseToPickUp ? 'pickup' : 'delivery';
}

export function rememberMethod(method: DeliveryChoice['method']): void {
  writeStoredText('localStorage', 'delivery_method', method);
}
