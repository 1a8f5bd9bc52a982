import { useState } from 'react';
import type { DeliveryChoice, DeliveryModes } from '#features/delivery/contracts.ts';
import { freightFor, type Freight } from '#features/delivery/freight.ts';
import {
  rememberedMethod,
  rememberedZipCode,
  rememberZipCode,
} from '#features/delivery/ui/remembered.ts';
import {
  useDeliveryOptions,
  type LiveDeliveryOptions,
} from '#features/delivery/ui/use-delivery-options.ts';
import { digitsOf } from '#lib/text.ts';

export interface CartFreight extends LiveDeliveryOptions {
  method: DeliveryChoice['method'];
  setMethod: (method: DeliveryChoice['method']) => void;
  typedDigits: string;
  /** Set once all eight digits are there. */
  zipCode: string | undefined;
  type: (typed: string) => void;
  freight: Freight;
}

export function useCartFreight(modes: DeliveryModes, subtotalCents: number): CartFreight {
  const [method, setMethod] = useState(() => rememberedMethod(modes.hasPickup));
  const [typedDigits, setTypedDigits] = useState(rememberedZipCode);
  const zipCode = modes.hasZones && typedDigits.length === 8 ? typedDigits : undefined;
  const live = useDeliveryOptions({ zipCode }, zipCode !== undefined || modes.hasPickup);
  const options = live.status === 'ready' && (zipCode || modes.hasPickup) ? live.options : null;

  function type(typed: string) {
    const digits = digitsOf(typed).slice(0, 8);
    setTypedDigits(digits);
    rememberZipCode(digits);
  }

  const freight = freightFor(options, method, subtotalCents);
  return { ...live, options, method, setMethod, typedDigits, zipCode, type, freight };
}
