import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runStep } from '../../bin/launcher/child.mjs';
import { findProgram, isProgram } from '../../bin/launcher/find-program.mjs';
import { LaunchError, say } from '../../bin/launcher/messages.mjs';
import { root } from '../../bin/launcher/project.mjs';
import { goOn, tryApt } from './apt.ts';

/** The headless shell draws no browser window, and runs the tests in two thirds of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PATHS = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** The path of a Chromium: CHROMIUM_PATH, else the machine's, else a newly installed one. */
export async function findChromium(): Promise<string> {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && isProgram(chosen)) return chosen;
  if (chosen) throw new LaunchError(`CHROMIUM_PATH is ${chosen}, which is not a program.`);

  const found =
    (await onMachine()) ??
    (await tryApt('chromium-headless-shell').then(onMachine)) ??
    (await tryApt('chromium').then(onMachine)) ??
    (await tryPlaywrightDownload().then(onMachine));
  if (found) return found;
  throw new LaunchError(
    'The tests need Chromium. Install it (apt install chromium, brew install --cask google-chrome) or set CHROMIUM_PATH to its program.',
  );
}

async function onMachine() {
  for (const file of [...NAMES.map((name) => findProgram([name])), ...USUAL_PATHS]) {
    if (file && (await works(file))) return file;
  }
  const { chromium } = await import('playwright');
  return (await works(chromium.executablePath())) ? chromium.executablePath() : undefined;
}

/** Ubuntu's `chromium-browser` may be a script that only says to install a snap. */
function works(file: string) {
  return promisify(execFile)(file, ['--version']).then(
    () => true,
    () => false,
  );
}

async function tryPlaywrightDownload() {
  say("Downloading Playwright's Chromium…");
  const playwright = join(root, 'node_modules/playwright/cli.js');
  await runStep(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], {
    failure: 'Playwright could not download Chromium.',
  }).catch(goOn);
}
