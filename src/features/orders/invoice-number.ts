/** `000.012.345`, as a DANFE prints it, is `12345`. Null when it is no nota fiscal's number. */
export function invoiceNumberIn(typed: string): string | null {
  const [, number] = /^(?:nf-?e?)?0*([1-9]\d{0,8})$/i.exec(typed.replace(/[\s.]/g, '')) ?? [];
  return number ?? null;
}
