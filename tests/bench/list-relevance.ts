// The list half of the relevance benchmark. docs/material-list.md describes the file of lines.

import { readFileSync } from 'node:fs';
import type { MatchedLine } from '#features/materials/contracts.ts';
import { matchList } from '#features/materials/server/match-list.ts';
import type { Database } from '#server/database/database.ts';

export function readLineCases(path: string) {
  const [header = '', ...rows] = readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
  const columns = header.split('\t');
  return rows.map((row) => {
    const cell = (column: string) => row.split('\t')[columns.indexOf(column)]?.trim() ?? '';
    const answers = cell('right').split('|').filter(Boolean);
    const right = answers.map((answer) => {
      const [reference = '', quantity = cell('quantity')] = answer.split('=');
      return [reference, Number(quantity.replace(',', '.'))] as const;
    });
    return {
      file: cell('file'),
      line: cell('line').replaceAll('\\n', '\n'),
      right: new Map(right),
    };
  });
}

type LineCase = ReturnType<typeof readLineCases>[number];

const tickOf = ({ doubt, options: [first] }: MatchedLine) =>
  first && !doubt && !first.doubt ? [first] : [];

/** Pastes each line alone, as a visitor. */
export async function judgeLines(db: Database, cases: readonly LineCase[]) {
  const verdicts = [];
  for (const { line, right } of cases) {
    const { lines } = await matchList(db, line);
    const ticks = lines.flatMap(tickOf);
    const isWrong = ticks.some((tick) => right.get(tick.product.reference) !== tick.quantity);
    const [first] = lines[0]?.options ?? [];
    const doubt = lines[0]?.doubt ?? first?.doubt ?? 'ticked';
    verdicts.push({
      line,
      isAnswerable: right.size > 0,
      isWrong,
      isRight: ticks.length > 0 && !isWrong,
      shown: `${first ? `${first.quantity} × ${first.product.name}` : 'nothing'} (${doubt})`,
    });
  }
  return verdicts;
}

export function reportLines(verdicts: Awaited<ReturnType<typeof judgeLines>>) {
  for (const { line, isAnswerable, isWrong, isRight, shown } of verdicts) {
    if (isWrong || (isAnswerable && !isRight))
      console.log(`${isWrong ? '✗' : '~'} ${line}: ${shown}`);
  }
  const count = (key: 'isAnswerable' | 'isWrong' | 'isRight') =>
    verdicts.filter((verdict) => verdict[key]).length;
  console.log(`Rightly ticked: ${count('isRight')} of ${count('isAnswerable')} answerable lines`);
  console.log(`Wrongly ticked: ${count('isWrong')} of ${verdicts.length} lines`);
}
