import { useState } from 'react';
import type { DeliveryChoice, DeliveryModes } from '#features/delivery/contracts.ts';
import { rememberedZipCode, rememberZipCode } from '#features/delivery/ui/remembered.ts';
import { digitsOf } from '#lib/text.ts';
import { openingMethod, zipCodeToPrice } from './cart-request.ts';

export interface CartDestination {
  method: DeliveryChoice['method'];
  setMethod: (method: DeliveryChoice['method']) => void;
  typedDigits: string;
  /** Set once all eight digits are there. */
  zipCode: string | undefined;
  type: (typed: string) => void;
}

export function useCartDestination(modes: DeliveryModes): CartDestination {
  const [method, setMethod] = useState(() => openingMethod(modes));
  const [typedDigits, setTypedDigits] = useState(rememberedZipCode);
  const zipCode = zipCodeToPrice(modes, typedDigits);

  function type(typed: string) {
    const digits = digitsOf(typed).slice(0, 8);
    setTypedDigits(digits);
    rememberZipCode(digits);
  }

  return { method, setMethod, typedDigits, zipCode, type };
}
