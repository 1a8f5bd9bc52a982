// Every Node that reads ES modules must be able to parse this file, so that a very old one prints
// advice instead of a syntax error. The rest of the launcher loads only after the check.

const OLDEST_MAJOR = 20;

/** @type {(request: import('./launch.mjs').Request) => void} */
export const boot = (request) => {
  if (parseInt(process.versions.node, 10) < OLDEST_MAJOR) {
    process.stderr.write(
      `Alicerce cannot run on Node ${process.versions.node}. Install Node 24 from https://nodejs.org and try again.\n`,
    );
    process.exitCode = 1;
    return;
  }
  void import('./launch.mjs').then(({ launch }) => launch(request));
};
