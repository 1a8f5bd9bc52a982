/**
 * V8's best compilers take longer than they save in a process that ends within minutes. The
 * embedded database, which is WebAssembly, spent a fifth of its tests' time in them. Nor is such
 * a process helped by collecting its old objects while it still has few.
 */
export const SHORT_RUN_FLAGS = [
  '--no-turbofan',
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  '--initial-old-space-size=256',
];

/** False in a benchmark, which must take no shortcut. Only a test runner has a folder for its run. */
export function isTestRun() {
  return process.env.TEST_RUN_FOLDER !== undefined;
}
