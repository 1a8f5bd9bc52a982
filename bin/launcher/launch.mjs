import { existsSync, realpathSync } from 'node:fs';
import { build, commandsFile, isBuildCurrent } from './artifact.mjs';
import { Interrupted, supervise } from './child.mjs';
import { installIfNeeded } from './dependencies.mjs';
import { ensureFitNode } from './fit-node.mjs';
import { withLock } from './lock.mjs';
import { LaunchError, say } from './messages.mjs';
import { nodeSettingsFor } from './node-settings.mjs';
import { isCheckout, root } from './project.mjs';
import { TASKS } from './tasks.mjs';

/** @typedef {{ task: string, args: string[], underNpm: boolean }} Request */

const NO_CALLS_HOME = { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };

/** @type {(request: Request) => Promise<void>} */
export const launch = async (request) => {
  try {
    process.exitCode = await perform(request);
  } catch (error) {
    if (error instanceof LaunchError) say(error.message);
    else if (!(error instanceof Interrupted)) throw error;
    process.exitCode = error instanceof Interrupted ? error.exitCode : 1;
  }
};

/** @type {(request: Request) => Promise<number>} */
const perform = async ({ task: name, args, underNpm }) => {
  const task = TASKS[name];
  if (!task) throw new LaunchError(`Choose a task: ${Object.keys(TASKS).join(', ')}.`);
  if (name === 'prepare' && isOwnInstall()) return 0;
  if (underNpm) stopWithParent();
  Object.assign(process.env, NO_CALLS_HOME);

  const node = await ensureFitNode();
  if (isCheckout) {
    await withLock('build', async () => {
      await installIfNeeded();
      const isStale = task.builds === 'if-stale' && !isBuildCurrent();
      if (isStale || task.builds === 'always') await build(node);
    });
  } else if (!existsSync(commandsFile)) {
    throw new LaunchError(
      'This copy of Alicerce was not built. Reinstall it with scripts allowed.',
    );
  }
  if (!task.runs) return 0;

  const userFolder = (underNpm && process.env.INIT_CWD) || process.cwd();
  const [script = '', ...scriptArgs] = [...task.runs, ...args];
  const { flags, variables } = nodeSettingsFor(scriptArgs);
  const { exitCode } = await supervise(node, [...flags, script, ...scriptArgs], {
    cwd: task.inUserFolder ? userFolder : root,
    env: { ...variables, ...process.env },
    stdio: 'inherit',
  });
  return exitCode;
};

/**
 * npm runs `prepare` before packing and for an install from git, which need the build, but also
 * after `npm install` in a checkout, which should neither wait for one nor fail on an old Node.
 */
function isOwnInstall() {
  const { npm_command: command = '', npm_config_local_prefix: project } = process.env;
  if (['pack', 'publish', 'run', 'run-script'].includes(command)) return false;
  return project !== undefined && existsSync(project) && realpathSync(project) === root;
}

/** npm passes SIGTERM to the shell between us, and some shells die without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
