import { expect, test } from 'vitest';
import { knownDetails, withNews, type Shopper } from './known-details.ts';

const home = {
  zipCode: '30130010',
  street: 'Rua Ipê',
  number: '40',
  neighborhood: 'Centro',
  city: 'Belo Horizonte',
  state: 'MG',
};
const site = {
  id: 'obra',
  label: 'Obra',
  recipientName: 'Mestre Zé',
  phone: '31966660000',
  address: { ...home, number: '900' },
  isDefault: true,
};
const viewer = { id: 'ana', fullName: 'Ana', email: 'a@b.c', phone: null, documentNumber: null };
const customer = { name: 'Ana', email: 'x@y.z', phone: '31988880000', document: '52998224725' };
const returning: Shopper = {
  viewer,
  addresses: [],
  recentOrders: [
    { customer, address: null, recipient: null },
    { customer, address: home, recipient: 'Porteiro' },
  ],
};

test('a second checkout knows the phone, the CPF and the address of the last delivery', () => {
  expect(knownDetails(returning)).toMatchObject({
    customer: { email: 'a@b.c', phone: '(31) 98888-0000', document: '529.982.247-25' },
    address: { zipCode: '30130-010', number: '40' },
    recipient: 'Porteiro',
  });
});

test('a nickname too short for an order gives way to the name on the last one', () => {
  const nameFor = (fullName: string) =>
    knownDetails({ ...returning, viewer: { ...viewer, fullName } }).customer.name;
  expect([nameFor('Zé'), nameFor('Bia')]).toEqual(['Ana', 'Bia']);
});

test('a change to the account replaces that detail of a form, and no other', () => {
  const before = knownDetails(returning);
  const typed = {
    customer: { ...before.customer, name: 'Ana Prado', phone: '(31) 9' },
    address: { ...before.address, number: '41' },
    recipient: 'Vizinha',
  };
  expect(withNews(typed, before, before)).toEqual(typed);

  const changed = { ...returning, viewer: { ...viewer, phone: '31977770000' }, addresses: [site] };
  expect(withNews(typed, before, knownDetails(changed))).toMatchObject({
    customer: { name: 'Ana Prado', phone: '(31) 97777-0000' },
    address: { number: '900' },
    recipient: 'Mestre Zé, (31) 96666-0000',
  });
});
