import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import config from '../../.dependency-cruiser.mjs';
import { root } from '../../bin/launcher/project.mjs';

const uses = (path: string) => `import { thing } from '${path}';`;
const usesType = (path: string) => `import type { Thing } from '${path}';`;
const frontmatter = (code: string) => `---\n${code}\n---\n<p>Olá</p>`;

const ALLOWED = {
  'src/lib/rule.ts': '',
  'src/ui/button.tsx': `${uses('#lib/rule.ts')} export const Button = () => <button />;`,
  'src/server/database.ts': uses('#lib/rule.ts'),
  'src/server/embedded.ts': uses('@electric-sql/pglite'),
  'src/features/dashboard/rule.ts': uses('#features/cart/server/save.ts'),
  'src/features/dashboard/contracts.ts': '',
  'src/features/dashboard/server/read.ts': uses('#features/cart/server/save.ts'),
  'src/features/cart/server/save.ts': uses('#features/dashboard/contracts.ts'),
  'src/features/audit/admin/screen.tsx': uses('#features/dashboard/contracts.ts'),
  'src/features/cart/leaky-rule.ts': uses('./server/save.ts'),
  'src/features/cart/ui/typed.tsx': usesType('../server/save.ts'),
  'src/features/wishlist/rule.ts': '',
  'src/app/header.astro': frontmatter(uses('#server/database.ts')),
  'src/layouts/page.astro': frontmatter(uses('#app/header.astro')),
  'src/pages/index.astro': frontmatter(uses('#layouts/page.astro')),
  'src/host/simulator.ts': uses('#server/embedded.ts'),
};

const featureRules = (config.forbidden ?? []).flatMap(
  ({ name = '' }) => /^server-order-(.+)/.exec(name)?.[1] ?? [],
);

const BROKEN = [
  ['layer-lib', 'src/lib/up.ts', uses('#ui/button.tsx')],
  ['layer-ui', 'src/ui/up.ts', usesType('#features/dashboard/rule.ts')],
  ['layer-server', 'src/server/up.ts', uses('#ui/button.tsx')],
  ['layer-features', 'src/features/cart/up.astro', frontmatter(uses('#app/header.astro'))],
  ['layer-app', 'src/app/up.ts', uses('#host/simulator.ts')],
  ['layer-layouts', 'src/layouts/up.astro', frontmatter(uses('../pages/index.astro'))],
  ...featureRules.map((feature) => [
    `server-order-${feature}`,
    `src/features/${feature}/server/up.ts`,
    uses('#features/dashboard/server/read.ts'),
  ]),
  ['server-order-audit', 'src/features/audit/server/via.ts', uses('#features/cart/leaky-rule.ts')],
  ['unlisted-feature', 'src/app/wishes.ts', uses('#features/wishlist/rule.ts')],
  ['server-in-browser', 'src/ui/query.ts', uses('#server/database.ts')],
  ['server-in-browser', 'src/features/cart/admin/form.ts', uses('../server/save.ts')],
  ['server-in-browser', 'src/features/cart/ui/indirect.ts', uses('../leaky-rule.ts')],
  ['server-in-browser', 'src/app/island.tsx', uses('#server/database.ts')],
  ['server-in-browser', 'src/pages/a.astro', `<script>${uses('#server/database.ts')}</script>`],
  ['server-in-browser', 'src/pages/b.astro', '<script src="../server/database.ts"></script>'],
  ['local-code-deployed', 'netlify/functions/orders.ts', uses('#server/embedded.ts')],
  ['local-code-deployed', 'netlify/functions/lazy.ts', "await import('#host/simulator.ts');"],
  ['local-code-deployed', 'src/pages/c.astro', frontmatter(uses('#host/simulator.ts'))],
  ['circle', 'src/lib/ouroboros.ts', uses('./ouroboros.ts')],
  ['unresolved', 'src/lib/fixture.ts', uses('#tests/support/postgres.ts')],
];

let check: { status: number | null; stdout: string };

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'alicerce-rules-'));
  for (const [file, code] of [...Object.entries(ALLOWED), ...BROKEN.map((row) => row.slice(1))]) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  check = spawnSync(process.execPath, [join(root, 'tests/checks/imports.ts'), project], {
    encoding: 'utf8',
  });
  rmSync(project, { recursive: true });
}, 60_000);

test.each(BROKEN)('%s refuses %s', (rule, file) => {
  expect(check.stdout).toContain(`${rule}: ${file} `);
  expect(check.status).toBe(1);
});

test('imports that keep the rules draw no complaint', () => {
  expect(Object.keys(ALLOWED).filter((file) => check.stdout.includes(`: ${file} `))).toEqual([]);
});

test('every rule has an example here that breaks it', () => {
  const names = config.forbidden?.map(({ name }) => name);
  expect(new Set(BROKEN.map(([rule]) => rule))).toEqual(new Set(names));
});
