/** For a spreadsheet of a period, which the browser saves as `vendas-2026-12-01-a-2026-12-31.csv`. */
export function csvHeaders(
  subject: string,
  { from, to }: { from: string; to: string },
): Record<string, string> {
  return {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${subject}-${from}-a-${to}.csv"`,
  };
}
