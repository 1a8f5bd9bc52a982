import { Hono } from 'hono';
import { formatZipCode } from '#lib/address.ts';

const localities = new Map([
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

/** ViaCEP and BrasilAPI for a shop that is offline. They know only the four localities above. */
export const zipCodeSimulator: Hono = new Hono()
  .get('/ws/:cep/json/', (c) => {
    const cep = c.req.param('cep');
    if (!/^\d{8}$/.test(cep)) return c.html('<h1>Http 400</h1>', 400);
    const locality = localities.get(cep);
    if (!locality) return c.json({ erro: 'true' });
    const { street, neighborhood, city, state } = locality;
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
    const locality = localities.get(cep);
    return locality ? c.json({ cep, ...locality }) : c.json({ name: 'CepPromiseError' }, 404);
  });
