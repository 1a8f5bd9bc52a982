import Papa from 'papaparse';
import { expect } from 'vitest';
import type { Report } from '#features/reports/admin-contracts.ts';
import { entryFigureLabels, orderFigureLabels } from '#features/reports/figures.ts';
import { sumCents } from '#lib/money.ts';
import type { Client } from './client.ts';

type Row = Record<string, string>;

function expectSums(rows: Row[], labels: Record<string, string>, shown: object) {
  const sums = Object.entries(labels).map(([figure, label]) => [
    figure,
    sumCents(rows.map((row) => Number(row[label]?.replace(',', '')))),
  ]);
  expect(shown).toMatchObject(Object.fromEntries(sums));
}

/** Reads a period's report and both spreadsheets, and insists that every money column adds up to its figure. */
export async function checkedReport(owner: Client, from: string, to = from) {
  const read = (path: string) => owner.get(`/api/admin/reports${path}?from=${from}&to=${to}`);
  const sheet = async (path: string) =>
    Papa.parse<Row>((await read(path)).text, { header: true, delimiter: ';', skipEmptyLines: true })
      .data;

  const report: Report = (await read('')).body;
  const [orders, entries] = [await sheet('/orders'), await sheet('/entries')];
  expectSums(orders, orderFigureLabels, report.sales);
  expectSums(entries, entryFigureLabels, report.money);
  expect((await read('/money')).body).toEqual(report.money);
  return { ...report, orders, entries };
}
