// npm run bench -- relevance --catalog FILE [--catalog FILE] --cases FILE --lines FILE
//
// A catalogue is any price list that `import` reads, gzipped or not. With no options: the demo
// catalogue, demo-cases.tsv and demo-lines.tsv. docs/search.md and docs/material-list.md
// describe the files.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { demoProducts } from '#host/demo/catalogue.ts';
import { openCatalog } from '../support/catalog-database.ts';
import { read } from '../support/price-lists.ts';
import { judgeLines, readLineCases, reportLines } from './list-relevance.ts';

const { values } = parseArgs({
  options: {
    catalog: { type: 'string', multiple: true, default: ['demo'] },
    cases: { type: 'string' },
    lines: { type: 'string' },
  },
});
if (!values.cases && !values.lines) {
  values.cases = join(import.meta.dirname, 'demo-cases.tsv');
  values.lines = join(import.meta.dirname, 'demo-lines.tsv');
}
const lineCases = values.lines ? readLineCases(values.lines) : [];
const verdicts = [];

const [header = '', ...lines] = values.cases
  ? readFileSync(values.cases, 'utf8').trim().split(/\r?\n/)
  : [];
const columns = header.split('\t');
const cases = lines.map((line) => {
  const cell = (column: string) => line.split('\t')[columns.indexOf(column)]?.trim() ?? '';
  return {
    file: cell('file'),
    query: cell('query'),
    wanted: cell('must_be_in_top_5'),
    lookAlike: cell('must_not_outrank_it'),
  };
});

function productsIn(path: string) {
  if (path === 'demo') return demoProducts();
  const bytes = readFileSync(path);
  return read(path.endsWith('.gz') ? gunzipSync(bytes) : bytes).products;
}

const score = { cases: 0, top1: 0, top5: 0, held: 0 };
for (const path of values.catalog) {
  const [listName] = basename(path).split('.');
  const catalog = await openCatalog(productsIn(path));
  for (const { file, query, wanted, lookAlike } of cases) {
    if (file && file !== listName) continue;
    const { items } = await catalog.search(query);
    const rankOf = (cell: string) => {
      const labels = cell.split('|');
      const at = items.findIndex(
        ({ reference, name }) => labels.includes(reference) || labels.includes(name),
      );
      return at + 1 || Infinity;
    };
    const rank = rankOf(wanted);
    const holds = rank <= 5 && rank < rankOf(lookAlike);
    score.cases += 1;
    score.top1 += Number(rank === 1);
    score.top5 += Number(rank <= 5);
    score.held += Number(holds);
    if (rank === 1) continue;
    const where = rank === Infinity ? 'not found' : `at rank ${rank}`;
    console.log(`${holds ? '~' : '✗'} ${query}: ${where}; first is ${items[0]?.name ?? 'nothing'}`);
  }
  const itsLines = lineCases.filter(({ file }) => !file || file === listName);
  verdicts.push(...(await judgeLines(catalog.db, itsLines)));
  await catalog.close();
}

if (score.cases + verdicts.length === 0) {
  console.error('No case names these catalogues in its `file` column, or there is no case.');
  process.exit(2);
}
if (score.cases > 0) {
  console.log(`Top 1: ${score.top1} of ${score.cases}`);
  console.log(`Top 5: ${score.top5} of ${score.cases}`);
  console.log(`Top 5 and above the look-alike: ${score.held} of ${score.cases}`);
}
if (verdicts.length > 0) reportLines(verdicts);
