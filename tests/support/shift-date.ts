// Loaded into a shop's process before its own code; see shifted-clock.ts.

const shiftMs = Number(process.env.CLOCK_SHIFT_MS);
const realNow = Date.now;
const now = () => realNow() + shiftMs;

Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
});
