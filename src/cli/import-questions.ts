import { quoted } from '#features/import/reading/cell-text.ts';
import { parseNumber } from '#features/import/reading/numbers.ts';
import type { Column, Question } from '#features/import/reading/price-list.ts';

function describe({ index, header, examples }: Column): string {
  const name = header === '' ? '' : ` ${quoted(header)}`;
  return `column ${index + 1}${name}: ${examples.map(quoted).join(', ') || 'empty'}`;
}

function choicesAmong(field: string, columns: readonly Column[]): string[] {
  return columns.map((column) => `  --map ${field}=${column.index + 1}   ${describe(column)}`);
}

function linesOf(question: Question): string[] {
  switch (question.kind) {
    case 'decimal':
      return [
        `What is ${quoted(question.example)}, the ${question.field} on line ${question.line}? Nothing in the file shows its decimal mark. Run again with one of:`,
        ...([',', '.'] as const).map(
          (mark) =>
            `  --decimal ${mark}   it is ${parseNumber(question.example, mark)
              ?.toFixed(3)
              .replace(/\.?0+$/, '')}`,
        ),
      ];
    case 'column':
      if (question.candidates.length === 0) {
        return [
          `Which column holds the ${question.field}? None seems to. Add one, headed Código, or run again with --map ${question.field}=COLUMN.`,
        ];
      }
      return [
        `Which column holds the ${question.field}? Run again with one of:`,
        ...choicesAmong(question.field, question.candidates),
        ...(question.field === 'reference' ? [] : [`  --map ${question.field}=    none of them`]),
      ];
    case 'unknown-column':
      return [
        `The file has no column ${quoted(question.wanted)}. Which holds the ${question.field}? Run again with one of:`,
        ...choicesAmong(question.field, question.candidates),
      ];
    case 'mapping': {
      const { reference, ...others } = question.proposal;
      const flags = Object.entries(others).map(([field, index]) => `--map ${field}=${index + 1}`);
      return [
        'No header was recognised. What does each column hold?',
        ...question.columns.map((column) => `  ${describe(column)}`),
        'Correct this proposal if need be, and run again with it:',
        `  --map reference=${reference === undefined ? 'COLUMN' : reference + 1} ${flags.join(' ')}`,
      ];
    }
  }
}

/** The question, and the flags that answer it. */
export function wordQuestion(question: Question): string {
  return linesOf(question).join('\n');
}
