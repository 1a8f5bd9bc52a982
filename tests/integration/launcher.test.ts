import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TASKS } from '../../bin/launcher/tasks.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../support/toy-programs.ts';
import { toyProject } from '../support/toy-project.ts';

const OLD = { node: '20.20.2' };

async function startedOnce() {
  const project = toyProject();
  await project.run('run start');
  project.takeCalls();
  return project;
}

test('every npm script goes through the launcher', () => {
  const scripts = Object.keys(TASKS).map((task) => [task, `node bin/run.mjs ${task}`]);
  expect(manifest.scripts).toEqual(Object.fromEntries(scripts));
});

describe('choosing a Node', () => {
  test('uses the one at hand from the version that package.json names', async () => {
    const project = toyProject();
    await project.run('run start', { node: manifest.engines.node.replace('>=', '') });
    expect(project.takeSteps()).toEqual(['npm', 'build']);
  });

  test.each(['micromamba', 'mamba', 'conda'])(
    'on Node 20, has %s fetch one from conda-forge, once, and does everything with it',
    async (conda) => {
      const project = toyProject({ conda });
      const { stdout } = await project.run('run start', OLD);
      await project.run('run start', OLD);

      const [fetch, ...rest] = project.takeCalls();
      expect(fetch.args.join(' ')).toMatch(/--override-channels --channel conda-forge nodejs=24$/);
      expect(rest).toMatchObject([
        { name: 'npm', onPrivateNode: true },
        { name: 'build', onPrivateNode: true },
      ]);
      expect(JSON.parse(stdout)).toMatchObject({ args: ['start'], onPrivateNode: true });
    },
  );

  test.each(['12.22.0', '20.20.2', '22.9.0'])(
    'on Node %s with no conda, says in one line what to install',
    async (node) => {
      const { exitCode, stderr } = await toyProject({ conda: null }).run('run start', { node });
      expect(stderr).toMatch(/^Alicerce .*Install Node 24 from https:\/\/nodejs\.org.*\n$/);
      expect(exitCode).toBe(1);
    },
  );
});

describe('preparing', () => {
  test('keeps stdout for the command, which runs where it was typed', async () => {
    const project = toyProject();
    const typedIn = join(project.folder, 'src');
    const { stdout, stderr, exitCode } = await project.run('run cli export --json', {
      ...OLD,
      env: { npm_lifecycle_event: 'cli', INIT_CWD: typedIn, EXIT_CODE: '3' },
    });
    expect(JSON.parse(stdout)).toMatchObject({ args: ['export', '--json'], cwd: typedIn });
    expect(stderr).toMatch(/Installing nodejs.*Installing dependencies.*Building/s);
    expect(stderr).not.toContain('ExperimentalWarning');
    expect(exitCode).toBe(3);
  });

  test('rebuilds for a change of source, not of dates, tests or docs', async () => {
    const project = await startedOnce();
    project.write('src/page.ts', '');
    for (const file of ['src/page.test.ts', 'tests/a.ts', 'docs/a.md']) project.write(file, 'new');
    await project.run('run start');
    expect(project.takeSteps()).toEqual([]);

    project.write('src/page.ts', 'changed');
    await project.run('run start');
    expect(project.takeSteps()).toEqual(['build']);
  });

  test('leaves a complete node_modules alone, whoever installed it', async () => {
    const project = toyProject();
    project.write('node_modules/.package-lock.json', '{}');
    project.write('node_modules/bundler/package.json', '{"version":"1.0.0"}');
    project.write('node_modules/native/package.json', '{"version":"1.0.0"}');
    await project.run('run start');
    expect(project.takeSteps()).toEqual(['build']);
  });

  test('reinstalls, without scripts, when an old npm dropped a native package', async () => {
    const project = await startedOnce();
    project.remove('node_modules/native');
    await project.run('run start');
    expect(project.takeCalls()).toMatchObject([
      { name: 'npm', args: expect.arrayContaining(['ci', '--ignore-scripts', '--include=dev']) },
    ]);
  });

  test('reinstalls when a package is not the locked version', async () => {
    const project = await startedOnce();
    project.write('node_modules/bundler/package.json', '{"version":"0.9.0"}');
    await project.run('run start');
    expect(project.takeSteps()).toEqual(['npm']);
  });

  test('does not keep reinstalling for an optional package that npm will not install', async () => {
    const project = toyProject();
    await project.run('run start', { env: { NPM_SKIPS: 'node_modules/native' } });
    await project.run('run start');
    expect(project.takeSteps()).toEqual(['npm', 'build']);
  });

  test.each([
    ['conda', ['conda', 'npm', 'build']],
    ['npm', ['npm', 'build']],
    ['build', ['build']],
  ])('picks up after being killed in the middle of %s', async (step, remaining) => {
    const project = toyProject();
    const first = project.launch('run start', { ...OLD, env: { HANG: step } });
    await first.untilPrinted(`${step} at work`);
    process.kill(first.pid, 'SIGKILL');
    await first.ended;
    project.takeCalls();

    expect(await project.run('run start', OLD)).toMatchObject({ exitCode: 0 });
    expect(project.takeSteps()).toEqual(remaining);
  });

  test.each(['conda', 'npm', 'build'])('starts nothing when %s fails', async (step) => {
    const ending = await toyProject().run('run start', { ...OLD, env: { FAIL: step } });
    expect(ending).toMatchObject({ exitCode: 1, stdout: '' });
    expect(ending.stderr).toMatch(/(could not install|build failed).*\n$/);
  });

  test('two launchers at once do each step once', async () => {
    const project = toyProject();
    const start = () => project.run('run start', { ...OLD, env: { DELAY_MS: '200' } });
    expect(await Promise.all([start(), start()])).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }]);
    expect(project.takeSteps()).toEqual(['conda', 'npm', 'build']);
  });
});

describe('as a package', () => {
  test.each([
    ['install', 'shop', []],
    ['ci', 'shop', []],
    ['pack', 'shop', ['conda', 'npm', 'build']],
    ['install', 'path', ['conda', 'npm', 'build']],
  ])('prepare under `npm %s` in the folder %s does %j', async (command, typedIn, steps) => {
    const project = toyProject();
    const env = { npm_command: command, npm_config_local_prefix: join(project.home, typedIn) };
    expect(await project.run('run prepare', { ...OLD, env })).toMatchObject({ exitCode: 0 });
    expect(project.takeSteps()).toEqual(steps);
  });

  test('an installed copy never installs or builds, and keeps its Node in the user cache', async () => {
    const project = toyProject();
    project.remove('src');
    project.write('build/cli.mjs', COMMANDS);
    const env = { XDG_CACHE_HOME: join(project.home, 'cache'), INIT_CWD: '/' };
    const { stdout } = await project.run('alicerce start', { ...OLD, env });

    expect(JSON.parse(stdout)).toEqual({ args: ['start'], cwd: project.home, onPrivateNode: true });
    expect(project.takeSteps()).toEqual(['conda']);
    expect(existsSync(join(project.home, 'cache/alicerce/nodejs-24'))).toBe(true);
    expect(existsSync(join(project.folder, '.tools'))).toBe(false);
  });
});
