// `alicerce import` of a new catalogue into an empty, running shop on Postgres, from starting the
// command to its exit; then the largest list allowed through the screen's API, step by step.

import { readFileSync } from 'node:fs';
import { importCommands } from '../support/import-commands.ts';
import { importDesk } from '../support/import-desk.ts';
import { runCli } from '../support/processes.ts';
import { startShop, type TestShop } from '../support/shop.ts';
import { report } from './measuring.ts';

const TARGET_ROWS_PER_SECOND = 3_500;
const TARGET_RATIO = 12;
const TARGET_MEGABYTES = 500;
const NETLIFY_SECONDS = 60;

const GOODS = ['Joelho soldável', 'Parafuso sextavado', 'Cabo flexível', 'Tinta acrílica', 'Broca'];
const BRANDS = ['Amanco', 'Durax', 'Tenace', 'Ilumi', 'Cascola', 'Herc', 'Max'];

/** Has the command report its own peak resident memory, in kilobytes, as it ends. */
const REPORT_PEAK = `--import=data:text/javascript,${encodeURIComponent(
  `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`,
)}`;

function priceList(rowCount: number, rise = 0) {
  const rows = Array.from({ length: rowCount }, (_, at) => {
    const [goods, brand] = [GOODS[at % GOODS.length], BRANDS[at % BRANDS.length]];
    const cost = 1 + (at % 400);
    const name = `${goods} ${brand} ${at % 97}mm modelo ${at}`;
    return `P${at};${name};UN;Grupo ${at % 20};Linha ${at % 7};${brand};${cost},10;${cost * 2 + rise},90;${(at % 50) + rise}`;
  });
  return ['Código;Descrição;Unidade;Categoria;Subcategoria;Marca;Custo;Preço;Estoque', ...rows];
}

async function timed<Result>(work: () => Promise<Result>) {
  const startedAt = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - startedAt) / 1000 };
}

async function inNewShop<Result>(work: (shop: TestShop) => Promise<Result>) {
  const shop = await startShop();
  return work(shop).finally(() => shop.stop());
}

async function importByCommand(shop: TestShop, rowCount: number) {
  const file = importCommands(shop.variables).save(priceList(rowCount));
  const variables = { ...shop.variables, NODE_OPTIONS: REPORT_PEAK };
  const { result, seconds } = await timed(() => runCli(['import', file, '--json'], variables));
  if (result.exitCode !== 0 || JSON.parse(result.stdout).created !== rowCount)
    throw new Error(result.stderr);

  const last = `P${rowCount - 1}`;
  const { items } = (
    await shop.visitor().get(`/api/catalog/products?search=modelo+${rowCount - 1}`)
  ).body;
  const isSearchable = items.some((item: { reference: string }) => item.reference === last);
  const megabytes = Number(/peak (\d+)/.exec(result.stderr)?.[1]) / 1024;
  report(
    `${rowCount} rows: ${seconds.toFixed(2)} s, ${Math.round(rowCount / seconds)} rows/s, ` +
      `${Math.round(megabytes)} MB at peak, ${isSearchable ? 'searchable' : 'NOT searchable'} at once`,
    isSearchable,
  );
  return { seconds, megabytes };
}

async function importByScreen(shop: TestShop, rowCount: number) {
  const desk = importDesk(await shop.admin());
  for (const [label, rise] of [
    ['new', 0],
    ['changed', 1],
  ] as const) {
    const staged = await timed(() => desk.stage(priceList(rowCount, rise)));
    const applied = await timed(() => staged.result.apply());
    report(
      `${rowCount} ${label} rows by the API: read, staged and previewed in ${staged.seconds.toFixed(1)} s, applied in ${applied.seconds.toFixed(1)} s`,
      applied.result.body.isApplied && applied.seconds < NETLIFY_SECONDS,
    );
  }
  for (const { id } of await desk.history()) {
    const { result, seconds } = await timed(() => desk.undo(id));
    report(
      `Undone in ${seconds.toFixed(1)} s: ${result.body.restored} restored, ${result.body.removed} removed`,
      result.status === 200 && seconds < NETLIFY_SECONDS,
    );
  }
  if (process.platform !== 'linux') return;
  const [, kilobytes] =
    /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${shop.host().pid}/status`, 'utf8')) ?? [];
  report(`The whole shop's process peaked at ${Math.round(Number(kilobytes) / 1024)} MB`);
}

const small = await inNewShop((shop) => importByCommand(shop, 5_000));
const large = await inNewShop((shop) => importByCommand(shop, 50_000));
const [rate, ratio] = [50_000 / large.seconds, large.seconds / small.seconds];
report(
  `Speed: ${Math.round(rate)} rows/s (target ${TARGET_ROWS_PER_SECOND})`,
  rate >= TARGET_ROWS_PER_SECOND,
);
report(
  `Ten times the rows: ${ratio.toFixed(1)} times as long (target ${TARGET_RATIO})`,
  ratio <= TARGET_RATIO,
);
report(
  `Memory: ${Math.round(large.megabytes)} MB (target ${TARGET_MEGABYTES})`,
  large.megabytes < TARGET_MEGABYTES,
);
await inNewShop((shop) => importByScreen(shop, 60_000));
