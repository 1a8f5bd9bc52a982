import type { Address } from '#lib/address.ts';

export interface Person {
  name: string;
  /** Of one who buys on account. The due day follows the demo's first day, so that a debt is always late. */
  account?: { limitCents: number; dueDaysAgo: number; paysOnTime: boolean };
  note?: string;
}

export const people = {
  builder: {
    name: 'Construtora Pedra Firme',
    account: { limitCents: 1_500_000, dueDaysAgo: 12, paysOnTime: true },
    note: 'Entregar só pela manhã.',
  },
  mason: {
    name: 'Sebastião Pedreiro',
    account: { limitCents: 500_000, dueDaysAgo: 6, paysOnTime: false },
  },
  painter: { name: 'Marlene Pinturas' },
  electrician: { name: 'Jonas Eletricista' },
  plumber: { name: 'Cida Encanadora' },
  caretaker: { name: 'Condomínio Vista Alegre' },
  renovator: { name: 'Helena Figueira' },
  neighbour: { name: 'Otávio Brandão' },
} satisfies Record<string, Person>;

export type PersonKey = keyof typeof people;

/** Nobody can be reached or found: 00 is no area code, and they have no e-mail. */
export function contactOf(key: PersonKey): { phone: string; address: Address } {
  const number = Object.keys(people).indexOf(key) + 1;
  return {
    phone: `00${900_000_000 + number}`,
    address: {
      zipCode: '00000000',
      street: 'Rua do Exemplo',
      number: String(number * 110),
      neighborhood: number % 2 === 0 ? 'Vila Modelo' : 'Jardim Amostra',
      city: 'Cidade Fictícia',
      state: 'SP',
    },
  };
}
