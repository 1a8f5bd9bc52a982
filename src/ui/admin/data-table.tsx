import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Column<Row, Sort extends string = never> {
  header: string;
  /** Shown instead of the header's text, such as a checkbox that selects every row. */
  headerCell?: ReactNode;
  cell: (row: Row) => ReactNode;
  align?: 'right';
  /** The list's sort values for this column. A first click sorts by `first`, else ascending. */
  sort?: { ascending: Sort; descending: Sort; first?: 'descending' };
  /** In a card, a cell is a line led by its header unless it names another slot. */
  card?: keyof typeof cardSlots;
  className?: string;
}

interface DataTableProps<Row, Sort extends string> {
  /** Names the table for screen readers. */
  label: string;
  columns: readonly Column<Row, Sort>[];
  rows: readonly Row[];
  sort?: Sort;
  onSort?: (sort: Sort) => void;
}

const labelledLine =
  '@max-3xl:flex @max-3xl:w-full @max-3xl:items-center @max-3xl:justify-between @max-3xl:gap-4 @max-3xl:text-right @max-3xl:before:shrink-0 @max-3xl:before:font-normal @max-3xl:before:text-muted @max-3xl:before:content-[attr(data-header)]';

const cardSlots = {
  /** Top left, at its own width: a picture or a checkbox. */
  lead: '@max-3xl:-order-3',
  /** Takes the rest of the top line. */
  title: '@max-3xl:-order-2 @max-3xl:min-w-0 @max-3xl:flex-1 @max-3xl:text-base',
  /** Top right. */
  corner: '@max-3xl:-order-1 @max-3xl:text-base',
  /** A whole line with no header. */
  line: '@max-3xl:w-full',
  /** With no header, sharing a line with its like: badges. */
  inline: '',
  /** The same, pushed to the right: buttons. */
  end: '@max-3xl:ml-auto',
  hidden: '@max-3xl:hidden',
};

function Header<Row, Sort extends string>({
  column,
  sort,
  onSort,
}: { column: Column<Row, Sort> } & Pick<DataTableProps<Row, Sort>, 'sort' | 'onSort'>): ReactNode {
  const sorts = column.sort;
  const direction = (['ascending', 'descending'] as const).find(
    (way) => sort && sorts?.[way] === sort,
  );
  const opposite = direction === 'ascending' ? 'descending' : 'ascending';
  const Arrow = direction
    ? { ascending: ArrowUp, descending: ArrowDown }[direction]
    : ChevronsUpDown;

  return (
    <th
      scope="col"
      aria-sort={direction}
      className={clsx(
        'h-11 px-2 font-semibold first:pl-4 last:pr-4 @max-3xl:flex @max-3xl:items-center @max-3xl:p-0!',
        column.align === 'right' && 'text-right',
        !sorts && !column.headerCell && '@max-3xl:hidden!',
      )}
    >
      {sorts ? (
        <button
          type="button"
          onClick={() => onSort?.(sorts[direction ? opposite : (sorts.first ?? 'ascending')])}
          className={clsx(
            'inline-flex min-h-9 items-center gap-1 hover:text-heading',
            direction && 'text-heading',
          )}
        >
          {column.header}
          <Arrow aria-hidden className="size-3.5 shrink-0" />
        </button>
      ) : (
        (column.headerCell ?? column.header)
      )}
    </th>
  );
}

/**
 * A table where there is room, and a list of cards where there is not. A link with the class
 * `row-link` makes its whole row clickable; other controls in that row need `relative`.
 */
export function DataTable<Row extends { id: string | number }, Sort extends string = never>({
  label,
  columns,
  rows,
  ...sorting
}: DataTableProps<Row, Sort>): ReactNode {
  return (
    <div className="@container relative overflow-x-auto">
      <table aria-label={label} className="w-full text-left text-sm @max-3xl:block">
        <thead className="bg-page text-muted @max-3xl:block">
          <tr className="@max-3xl:flex @max-3xl:flex-wrap @max-3xl:gap-x-5 @max-3xl:px-4">
            {columns.map((column) => (
              <Header key={column.header} column={column} {...sorting} />
            ))}
          </tr>
        </thead>
        <tbody className="@max-3xl:block">
          {rows.map((row) => (
            <tr
              key={row.id}
              className="relative border-t has-[.row-link]:hover:bg-page @max-3xl:flex @max-3xl:flex-wrap @max-3xl:items-center @max-3xl:gap-x-2 @max-3xl:gap-y-1.5 @max-3xl:px-4 @max-3xl:py-3"
            >
              {columns.map(({ header, cell, align, card, className }) => (
                <td
                  key={header}
                  data-header={header}
                  className={clsx(
                    '@3xl:px-2 @3xl:py-2.5 @3xl:first:pl-4 @3xl:last:pr-4',
                    align === 'right' && 'text-right tabular-nums',
                    card ? cardSlots[card] : labelledLine,
                    className,
                  )}
                >
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
