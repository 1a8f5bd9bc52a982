/** The first page, the last, and the neighbours of the current one; `null` marks a gap. */
export function pageNumbers(current: number, last: number): (number | null)[] {
  const shown = [...new Set([1, current - 1, current, current + 1, last])].filter(
    (page) => page >= 1 && page <= last,
  );
  return shown.flatMap((page, index) => {
    const previous = shown[index - 1] ?? 0;
    return page - previous > 1 ? [null, page] : [page];
  });
}
