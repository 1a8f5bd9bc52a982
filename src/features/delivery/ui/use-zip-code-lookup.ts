import { hc } from 'hono/client';
import { useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { answerTo, ApiError } from '#lib/api.ts';
import type { addressSchema } from '#lib/fields.ts';
import { digitsOf } from '#lib/text.ts';
import type * as z from '#lib/zod.ts';
import { toast } from '#ui/toast.ts';
import type { Locality } from '../contracts.ts';
import { fieldsToFill } from '../fill-address.ts';
import type { deliveryRoutes } from '../server/routes.ts';

/** Any form that has an address keeps it under this name. */
export interface WithAddress {
  address: z.input<typeof addressSchema>;
}

const delivery = hc<typeof deliveryRoutes>('/api/delivery');

function reportFailure(error: unknown): void {
  const isUnknown = error instanceof ApiError && error.code === 'ZIP_CODE_NOT_FOUND';
  toast({
    title: isUnknown ? 'CEP não encontrado' : 'Não foi possível buscar o CEP',
    description: isUnknown ? 'Verifique o CEP digitado.' : 'Preencha o endereço manualmente.',
    variant: 'destructive',
  });
}

/** Fills the address from its CEP. Whatever the answer, the form can be completed by hand. */
export function useZipCodeLookup(form: UseFormReturn<WithAddress>): {
  lookUp: () => Promise<void>;
  isLookingUp: boolean;
} {
  const [waitingFor, setWaitingFor] = useState<string | null>(null);
  const lastFound = useRef<Locality | null>(null);
  const typedZipCode = () => digitsOf(form.getValues('address.zipCode'));

  function fill(found: Locality, whenAsked: Locality) {
    const now = form.getValues('address');
    const filled = fieldsToFill(found, { lastFound: lastFound.current, whenAsked, now });
    lastFound.current = found;
    for (const [field, value] of Object.entries(filled) as [keyof Locality, string][]) {
      form.setValue(`address.${field}`, value, { shouldDirty: true, shouldValidate: value !== '' });
    }
    toast({ title: 'Endereço encontrado!' });
    // Someone who has moved on and is typing elsewhere keeps the focus.
    if (document.activeElement?.getAttribute('name') === 'address.zipCode') {
      form.setFocus(form.getValues('address.street') ? 'address.number' : 'address.street');
    }
  }

  async function lookUp() {
    const zipCode = typedZipCode();
    if (zipCode.length !== 8) return;
    const whenAsked = { ...form.getValues('address') };
    setWaitingFor(zipCode);
    try {
      const found = await answerTo(delivery['zip-codes'][':zipCode'].$get({ param: { zipCode } }));
      // The last CEP typed decides, whichever answer comes last.
      if (typedZipCode() === zipCode) fill(found, whenAsked);
    } catch (error) {
      if (typedZipCode() === zipCode) reportFailure(error);
    } finally {
      setWaitingFor((current) => (current === zipCode ? null : current));
    }
  }

  return { lookUp, isLookingUp: waitingFor !== null };
}
