import { formatZipCode, type Address } from '#lib/address.ts';

/** What a form shows for a stored address, or for none. */
export function addressFieldsOf(address?: Address): Required<Address> {
  const {
    street = '',
    number = '',
    complement = '',
    neighborhood = '',
    city = '',
    state = '',
  } = address ?? {};
  const zipCode = formatZipCode(address?.zipCode ?? '');
  return { zipCode, street, number, complement, neighborhood, city, state };
}
