import { useEffect, useEffectEvent, type ChangeEvent, type ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { formatZipCode } from '#lib/address.ts';
import { TextField } from '#ui/field.tsx';
import { useZipCodeLookup, type WithAddress } from './use-zip-code-lookup.ts';

/** The fields of `address`, inside a `FormProvider`. */
export function AddressFields(): ReactNode {
  const form = useFormContext<WithAddress>();
  const errors = useFormState<WithAddress>().errors.address;
  const { lookUp, isLookingUp } = useZipCodeLookup(form);

  // A CEP carried over from the cart arrives without the rest of its address.
  const completeAddress = useEffectEvent(() => form.getValues('address.city') || lookUp());
  useEffect(() => void completeAddress(), []);

  function field(name: keyof WithAddress['address']) {
    return { error: errors?.[name]?.message, ...form.register(`address.${name}`) };
  }

  const zipCode = field('zipCode');
  async function onZipCodeChange(event: ChangeEvent<HTMLInputElement>) {
    event.target.value = formatZipCode(event.target.value);
    // A keystroke that the mask dropped asks nothing again.
    if (event.target.value === form.getValues('address.zipCode')) return;
    await zipCode.onChange(event);
    await lookUp();
  }

  return (
    <div className="@container grid grid-cols-6 gap-x-3 gap-y-4">
      {/* The mask holds it to nine characters; `maxLength` would cut a pasted "30.140-000" short. */}
      <TextField
        label="CEP"
        className="col-span-3 @md:col-span-2"
        inputMode="numeric"
        autoComplete="postal-code"
        placeholder="00000-000"
        {...zipCode}
        onChange={onZipCodeChange}
      />
      <output className="col-span-3 pt-9 text-sm text-muted @md:col-span-4">
        {isLookingUp && 'Buscando endereço...'}
      </output>
      <TextField
        label="Rua"
        className="col-span-6"
        autoComplete="address-line1"
        {...field('street')}
      />
      <TextField label="Número" className="col-span-2" {...field('number')} />
      <TextField
        label="Complemento"
        className="col-span-4"
        placeholder="Opcional"
        autoComplete="address-line2"
        {...field('complement')}
      />
      <TextField
        label="Bairro"
        className="col-span-6 @md:col-span-2"
        autoComplete="address-level3"
        {...field('neighborhood')}
      />
      <TextField
        label="Cidade"
        className="col-span-4 @md:col-span-3"
        autoComplete="address-level2"
        {...field('city')}
      />
      <TextField
        label="Estado"
        className="col-span-2 @md:col-span-1 [&_input]:uppercase"
        placeholder="UF"
        maxLength={2}
        autoComplete="address-level1"
        {...field('state')}
      />
    </div>
  );
}
