// npm test                       every step
// npm test -- quick              the quick tier
// npm test -- times              with each test file's time
// npm test -- lint types         only these
// npm test -- vitest src/lib     one step, with arguments of its own

import { isBuildCurrent } from '../bin/launcher/artifact.mjs';
import { BUILD, STAGES, type Step } from './checks/steps.ts';
import { runScript } from './support/run-script.ts';
import { provideServices } from './support/services.ts';

const startedAt = performance.now();
const steps = STAGES.flat(2);
const args = process.argv.slice(2);
const [isQuick, showsTimes] = [args.includes('quick'), args.includes('times')];
const named = steps.filter(({ name }) => args.includes(name));
const words = new Set(['quick', 'times', ...named.map(({ name }) => name)]);
const ownArgs = args.filter((arg) => !words.has(arg));
if (ownArgs.length > 0 && named.length !== 1) {
  const names = steps.map(({ name }) => name).join(', ');
  console.error(`There is no step "${ownArgs[0]}". The steps are: ${names}.`);
  process.exit(2);
}

const tier = isQuick ? steps.filter((step) => step.quick) : steps;
const chosen = new Set(named.length > 0 ? named : tier);
const needsShop = [...chosen].some((step) => step.needsShop);
if (needsShop && !isBuildCurrent()) chosen.add(BUILD);

const stopServices = needsShop ? await provideServices() : undefined;
const results = new Map<Step, { passed: boolean; line: string }>();
for (const lanes of STAGES) {
  await Promise.all(
    lanes.map(async (lane) => {
      for (const step of lane) if (chosen.has(step)) await run(step, lanes.length > 1);
    }),
  );
}
await stopServices?.();

const passed = [...results.values()].every((result) => result.passed);
const lines = [...results.values()].map(({ line }) => line);
console.log(['', ...lines, resultLine('total', passed, secondsSince(startedAt))].join('\n'));
process.exitCode = passed ? 0 : 1;

async function run(step: Step, holdOutput: boolean) {
  if (step.needsShop && results.get(BUILD)?.passed === false) {
    results.set(step, { passed: false, line: resultLine(step.name, false, 'not run: no build') });
    return;
  }
  console.log(`▶ ${step.name}`);
  const stepStartedAt = performance.now();
  const command = [
    ...step.command,
    ...(isQuick ? (step.quick ?? []) : []),
    ...(showsTimes ? (step.times ?? []) : []),
    ...(named.includes(step) ? ownArgs : []),
  ];
  const passed = await runScript(command, { holdOutput });
  const line = resultLine(step.name, passed, secondsSince(stepStartedAt));
  results.set(step, { passed, line });
  console.log(line);
}

function resultLine(name: string, passed: boolean, detail: string) {
  return `${passed ? '✓' : '✗'} ${name.padEnd(11)}${detail.padStart(8)}`;
}

function secondsSince(start: number) {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}
