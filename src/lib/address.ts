export interface Address {
  /** Eight digits. */
  zipCode: string;
  street: string;
  number: string;
  complement?: string;
  neighborhood: string;
  city: string;
  state: string;
}

/** `30140000` is `30140-000`; so is anything on the way to it, as it is typed. */
export function formatZipCode(typed: string): string {
  return typed
    .replace(/\D/g, '')
    .slice(0, 8)
    .replace(/^(\d{5})(\d)/, '$1-$2');
}

/** The address as it goes on a parcel, one entry a line. */
export function addressLines(address: Address): string[] {
  const house = `${address.street}, ${address.number}`;
  return [
    address.complement ? `${house} - ${address.complement}` : house,
    `${address.neighborhood}, ${address.city} - ${address.state}`,
    `CEP ${formatZipCode(address.zipCode)}`,
  ];
}
