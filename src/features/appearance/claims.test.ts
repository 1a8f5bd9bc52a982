import { expect, test } from 'vitest';
import { settingDefinitions, settingKeys, type Settings } from '#features/settings/definitions.ts';
import { claimsOf, heroTextsOf, withTrueDelivery } from './claims.ts';

const initial = Object.fromEntries(
  settingKeys.map((key) => [key, settingDefinitions[key].initial]),
) as Settings;

const said = (changes: Partial<Settings>, productCount: number, hasDelivery = true) =>
  claimsOf({ ...initial, ...changes }, { productCount, hasDelivery }).map(
    ({ title, text }) => `${title}: ${text}`,
  );

test.each([
  [5001, 'Grande Estoque: Mais de 5.000 produtos'],
  [50_000, 'Grande Estoque: Mais de 5.000 produtos'],
  [5000, 'Grande Estoque: Mais de 4.000 produtos'],
  [1000, 'Grande Estoque: Mais de 900 produtos'],
  [101, 'Grande Estoque: Mais de 100 produtos'],
  [100, 'Pagamento Fácil: PIX ou cartão'],
  [0, 'Pagamento Fácil: PIX ou cartão'],
])('with %i products the third claim is “%s”', (count, claim) => {
  expect(said({}, count)[2]).toBe(claim);
});

test('the owner’s own boast is held to the catalogue too', () => {
  const changes = { claim2_title: 'Variedade', claim2_text: 'São mais de 10 mil itens' };
  expect(said(changes, 2345)[1]).toBe('Variedade: São mais de 2.000 itens');
  expect(said(changes, 10_001)[1]).toBe('Variedade: São mais de 10 mil itens');
  expect(said({ claim2_text: 'Mais de 30 anos' }, 5)[1]).toContain('Mais de 30 anos');
  const settings = { ...initial, hero_text: 'Mais de 9.000 produtos.' };
  expect(heroTextsOf(settings, { productCount: 450, hasDelivery: true }).text).toBe(
    'Mais de 400 produtos.',
  );
});

test('a shop that does not deliver says so once, and a claim with no title is left out', () => {
  expect(said({ claim2_title: 'Frete grátis', claim3_title: '' }, 9000, false)).toEqual([
    'Retire na Loja: Compre agora, busque depois',
  ]);
});

test.each([
  [initial.banner_text, 'Compre online • Retire na loja'],
  ['Receba na sua obra amanhã', 'Compre online • Retire na loja'],
  ['Não fazemos entregas', 'Não fazemos entregas'],
  ['Cimento à pronta-entrega', 'Cimento à pronta-entrega'],
  ['', ''],
])('without delivery, the banner “%s” reads “%s”', (banner_text, shown) => {
  expect(withTrueDelivery({ ...initial, banner_text }, false).banner_text).toBe(shown);
  expect(withTrueDelivery({ ...initial, banner_text }, true).banner_text).toBe(banner_text);
});
