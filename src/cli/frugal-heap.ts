import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects
 * again, so a large import would hold several hundred megabytes of garbage.
 */
export function keepHeapFrugal(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
