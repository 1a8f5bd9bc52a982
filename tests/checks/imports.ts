// Checks the rules of .dependency-cruiser.mjs on this project, or on the folder given.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cruise, type ICruiseResult, type IForbiddenRuleType } from 'dependency-cruiser';
import config from '../../.dependency-cruiser.mjs';
import { root } from '../../bin/launcher/project.mjs';
import { mirrorAsTypeScript } from './typescript-mirror.ts';

const rules = config.forbidden ?? [];
const mirror = mkdtempSync(join(tmpdir(), 'alicerce-imports-'));
try {
  const files = mirrorAsTypeScript(resolve(process.argv[2] ?? root), mirror);
  process.chdir(mirror);
  const violations = [
    ...(await violationsIn(files, { countTypes: true })),
    ...(await violationsIn(files, { countTypes: false })),
  ];
  for (const { rule, from, to, via, cycle } of violations) {
    const chain = (via ?? cycle)?.map(({ name }) => name) ?? [to];
    const comment = rules.find(({ name }) => name === rule.name)?.comment;
    console.log(`${rule.name}: ${[from, ...chain].map(originalName).join(' → ')}\n  ${comment}`);
  }
  if (violations.length > 0) process.exitCode = 1;
} finally {
  process.chdir(root);
  rmSync(mirror, { recursive: true });
}

async function violationsIn(files: string[], { countTypes }: { countTypes: boolean }) {
  const forbidden = rules.filter((rule) => isAboutRunningCode(rule) !== countTypes);
  const { output } = await cruise(
    files,
    { ...config.options, validate: true, ruleSet: { forbidden }, tsPreCompilationDeps: countTypes },
    { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
    { tsConfig: { options: { verbatimModuleSyntax: true, module: 'esnext' } } },
  );
  return (output as ICruiseResult).summary.violations;
}

function isAboutRunningCode(rule: IForbiddenRuleType) {
  return 'to' in rule && ('reachable' in rule.to || 'circular' in rule.to);
}

function originalName(file: string) {
  return file.replace(/\.astro\.ts$/, '.astro').replace(/\.astro\.browser\.ts$/, '.astro <script>');
}
