// Run by tests/checks/imports.ts, which presents X.astro as X.astro.ts and its <script> tags as
// X.astro.browser.ts. Rules about what is reachable, or circular, ignore type-only imports.

/**
 * From the ground up: a feature's server code may run only that of the features before it, so it
 * forms no circle. Contracts, pure rules and screens are open to every feature.
 */
const FEATURES = [
  'audit',
  'auth',
  'settings',
  'customers',
  'pricing',
  'search',
  'inventory',
  'catalog',
  'feeds',
  'delivery',
  'content',
  'appearance',
  'cart',
  'materials',
  'orders',
  'payments',
  'setup',
  'dispatch',
  'privacy',
  'staff',
  'credit',
  'amendments',
  'account',
  'checkout',
  'sales',
  'import',
  'erp',
  'bulk',
  'tidy',
  'reports',
  'backups',
  'dashboard',
];

/** The folders of src that each layer may import, besides itself. Entries may import any. */
const LAYERS = {
  lib: [],
  ui: ['lib', 'server'],
  server: ['lib'],
  features: ['lib', 'ui', 'server'],
  app: ['lib', 'ui', 'server', 'features'],
  layouts: ['lib', 'ui', 'server', 'features', 'app'],
};

const BROWSER_CODE = [
  '^src/(ui|lib)/',
  '^src/features/[^/]+/(ui|admin)/',
  '\\.tsx$',
  '\\.astro\\.browser\\.ts$',
];

const DEPLOYED_CODE = ['^netlify/', '^src/pages/', '^src/middleware'];
const LOCAL_ONLY_CODE = ['^src/(host|cli)/', '@electric-sql/pglite', 'drizzle-orm/pglite'];

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
  ...Object.entries(LAYERS).map(([layer, below]) => ({
    name: `layer-${layer}`,
    comment: `src/${layer} may import only: ${[layer, ...below].join(', ')}.`,
    from: { path: `^src/${layer}/` },
    to: { path: '^(src|netlify)/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
  })),
  ...FEATURES.slice(0, -1).map((feature, index) => ({
    name: `server-order-${feature}`,
    comment: 'Read the table, or have the later feature or src/app pass the function in.',
    // Logins are audited, and reading the log takes a permission. Nothing else imports its routes.
    from: { path: `^src/features/${feature}/server/`, pathNot: 'audit/server/admin-routes' },
    to: { path: `^src/features/(${FEATURES.slice(index + 1).join('|')})/server/`, reachable: true },
  })),
  {
    name: 'unlisted-feature',
    comment: 'Add the feature to FEATURES, in .dependency-cruiser.mjs.',
    from: {},
    to: { path: '^src/features/', pathNot: `^src/features/(${FEATURES.join('|')})/` },
  },
  {
    name: 'server-in-browser',
    comment: 'Browser code may take only types from a server/ module, with `import type`.',
    from: { path: BROWSER_CODE },
    to: { path: '^src/(.+/|)server/', reachable: true },
  },
  {
    name: 'local-code-deployed',
    comment: 'PGlite, the simulators and the demo data must never enter a function bundle.',
    from: { path: DEPLOYED_CODE },
    to: { path: LOCAL_ONLY_CODE, reachable: true },
  },
  {
    name: 'circle',
    comment: 'Move what both modules need into a third.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'unresolved',
    comment: 'The import leads nowhere, or out of the product into tests or the launcher.',
    from: {},
    to: { couldNotResolve: true, pathNot: '^(astro|virtual):' },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    preserveSymlinks: true,
  },
};
