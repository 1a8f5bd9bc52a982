import { Hono } from 'hono';
import { formatZipCode } from '#lib/address.ts';

const places = new Map([
  ['01001000', { street: 'Praça da Sé', neighborhood: 'Sé', city: 'São Paulo', state: 'SP' }],
  [
    '01310100',
    { street: 'Avenida Paulista', neighborhood: 'Bela Vista', city: 'São Paulo', state: 'SP' },
  ],
  [
    '30130010',
    {
      street: 'Praça Sete de Setembro',
      neighborhood: 'Centro',
      city: 'Belo Horizonte',
      state: 'MG',
    },
  ],
  // A small town has one CEP for all its streets.
  ['36325000', { street: '', neighborhood: '', city: 'Tiradentes', state: 'MG' }],
]);

/** ViaCEP and BrasilAPI for a shop that is offline. They know only the four places above. */
export const zipCodeSimulator: Hono = new Hono()
  .get('/ws/:cep/json/', (c) => {
    const cep = c.req.param('cep');
    if (!/^\d{8}$/.test(cep)) return c.html('<h1>Http 400</h1>', 400);
    const place = places.get(cep);
    if (!place) return c.json({ erro: 'true' });
    const { street, neighborhood, city, state } = place;
    return c.json({
      cep: formatZipCode(cep),
      logradouro: street,
      bairro: neighborhood,
      localidade: city,
      uf: state,
    });
  })
  .get('/api/cep/v1/:cep', (c) => {
    const cep = c.req.param('cep');
    const place = places.get(cep);
    return place ? c.json({ cep, ...place }) : c.json({ name: 'CepPromiseError' }, 404);
  });
