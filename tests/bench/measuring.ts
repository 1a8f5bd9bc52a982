export const CONNECTIONS = 8;
const ROUNDS = 3;

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function report(figure: string, isMet = true) {
  console.log(`${figure}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** Items a second, worked on by several lanes at once. */
async function rateOver<Item>(items: Item[], work: (item: Item) => Promise<unknown>) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: CONNECTIONS }, lane));
  return items.length / ((performance.now() - startedAt) / 1000);
}

/** Works on each item once. The first quarter only warms up; the median of the others counts. */
export async function medianRate<Item>(items: Item[], work: (item: Item) => Promise<unknown>) {
  const size = Math.floor(items.length / (ROUNDS + 1));
  const rates = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rates.push(await rateOver(items.slice(round * size, (round + 1) * size), work));
  }
  return Math.round(median(rates.slice(1)));
}
