import { expect, test } from 'vitest';
import { toyProject } from '../support/toy-project.ts';

async function runningShop(options = {}) {
  const shop = toyProject().launch('run start wait', options);
  await shop.untilPrinted('waiting');
  return shop;
}

test('Ctrl-C reaches the shop once, though npm repeats it, and the shop is waited for', async () => {
  const shop = await runningShop();
  process.kill(-shop.pid, 'SIGINT');
  await shop.untilPrinted('SIGINT');
  process.kill(shop.pid, 'SIGINT');
  expect(await shop.ended).toMatchObject({ exitCode: 0, stdout: 'waiting\nSIGINT\nclosed\n' });
});

test.each(['SIGTERM', 'SIGHUP'])('%s closes the shop cleanly', async (signal) => {
  const shop = await runningShop();
  process.kill(shop.pid, signal);
  expect(await shop.ended).toMatchObject({ exitCode: 0, stdout: 'waiting\nSIGTERM\nclosed\n' });
});

test('the shop closes when the shell that npm put above the launcher dies', async () => {
  const shop = await runningShop({ throughShell: true, env: { npm_lifecycle_event: 'start' } });
  process.kill(shop.pid, 'SIGTERM');
  expect(await shop.ended).toMatchObject({ stdout: 'waiting\nSIGTERM\nclosed\n' });
});

test('a killed launcher leaves no shop behind', async () => {
  const shop = await runningShop();
  process.kill(shop.pid, 'SIGKILL');
  expect(await shop.ended).toMatchObject({ stdout: 'waiting\n' });
});

test('Ctrl-C during the build starts nothing and blames no one', async () => {
  const launcher = toyProject().launch('run start', { env: { HANG: 'build' } });
  await launcher.untilPrinted('build at work');
  process.kill(-launcher.pid, 'SIGINT');
  const { exitCode, stdout, stderr } = await launcher.ended;
  expect({ exitCode, stdout }).toEqual({ exitCode: 130, stdout: '' });
  expect(stderr).toMatch(/build at work\n$/);
});
