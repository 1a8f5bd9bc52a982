// Loaded into a shop's process before its own code: what it does every few minutes, it does at once.

const realSetInterval = setInterval;

Object.assign(globalThis, {
  setInterval: (task: () => void, intervalMs: number) =>
    realSetInterval(task, intervalMs >= 5 * 60_000 ? 300 : intervalMs),
});
