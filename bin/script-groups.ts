// Left to itself, the bundler makes a file for each set of pages that share a module, and the cart
// is then over 60 requests that compress badly. Each group here is one file, which takes the modules
// named and whatever they import that no earlier group has taken. A page that needs one module of a
// group loads it whole, so what many pages share belongs in an early one.

/** The ends of modules' paths. */
const GROUPS = {
  // Counts towards the budget of every shop page.
  shop: [
    'add-from-form.ts',
    'typed-quantity.ts',
    'viewer-hint.ts',
    'fetch-ahead.ts',
    'prefetch-page.ts',
    'vite/preload-helper.js',
  ],
  // No React, since plain scripts and the driver's page use these too.
  common: [
    'hono/dist/client/client.js',
    ...['api', 'address', 'dates', 'document', 'random-key', 'whatsapp'].map(
      (name) => `lib/${name}.ts`,
    ),
    'auth-js-client.ts',
    'button-class.ts',
    'delivery-labels.ts',
    'draft-storage.ts',
    'option-notes.ts',
    'order-keys.ts',
    'order-labels.ts',
    'payment-methods.ts',
    'remembered.ts',
    'return-path.ts',
    'sent-keys-limit.ts',
    'shown-name.ts',
  ],
  // React without its renderer, and the primitives and icons of the way to a purchase.
  ui: [
    'react-dom/index.js',
    ...['alert', 'card', 'confirm-dialog', 'error-state', 'field', 'tabs'].map(
      (name) => `ui/${name}.tsx`,
    ),
    'use-loaded.ts',
    'use-page-restored.ts',
    ...'arrow-left credit-card file-text lock message-circle plus shield-check shopping-cart trash truck'
      .split(' ')
      .map((name) => `icons/${name}.mjs`),
  ],
  'cart-calls': ['start-cart-calls.ts'],
  cart: ['cart-with-last-order.tsx', 'priced-lines.tsx'],
  // With zod, which the cart does without.
  contracts: [
    'orders/contracts.ts',
    'account/contracts.ts',
    'account/address-fields.ts',
    'account-api.ts',
    'use-required-viewer.ts',
  ],
  forms: ['@hookform/resolvers/zod/dist/zod.mjs', 'ui/address-fields.tsx'],
};

/** The files that run while a shopper waits for the cart, the login or the checkout. */
const RUN_AT_ONCE = [
  'client',
  'common',
  'ui',
  'cart-calls',
  'cart-with-last-order',
  'contracts',
  'forms',
  'checkout-screen',
];

/**
 * Chrome compiles a file that begins with this comment on another thread, as it arrives. Otherwise
 * each function holds up the page when it is first called.
 */
export function compileHintFor({ name }: { name: string }): string {
  return RUN_AT_ONCE.includes(name) ? '//# allFunctionsCalledOnLoad' : '';
}

export const scriptGroups: { name: string; test: (id: string) => boolean }[] = Object.entries(
  GROUPS,
).map(([name, ends]) => ({
  name,
  test: (id) => ends.some((end) => id.endsWith(`/${end}`) || id === `\0${end}`),
}));
