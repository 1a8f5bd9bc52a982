import { useState } from 'react';
import type { DeliveryChoice, DeliveryModes } from '#features/delivery/contracts.ts';
import {
  rememberedMethod,
  rememberedZipCode,
  rememberZipCode,
} from '#features/delivery/ui/remembered.ts';
import { digitsOf } from '#lib/text.ts';

export interface CartDestination {
  method: DeliveryChoice['method'];
  setMethod: (method: DeliveryChoice['method']) => void;
  typedDigits: string;
  /** Set once all eight digits are there. */
  zipCode: string | undefined;
  type: (typed: string) => void;
}

export function useCartDestination(modes: DeliveryModes): CartDestination {
  const [method, setMethod] = useState(() =>
    modes.hasDelivery ? rememberedMethod(modes.hasPickup) : 'pickup',
  );
  const [typedDigits, setTypedDigits] = useState(rememberedZipCode);
  const zipCode = modes.hasZones && typedDigits.length === 8 ? typedDigits : undefined;

  function type(typed: string) {
    const digits = digitsOf(typed).slice(0, 8);
    setTypedDigits(digits);
    rememberZipCode(digits);
  }

  return { method, setMethod, typedDigits, zipCode, type };
}
