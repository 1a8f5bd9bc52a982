/**
 * A whole number of hundredths or thousandths as Brazilians write it: 123456 with 2 places is
 * `1.234,56`. Not with `Intl`, whose first use holds a cheap phone for a tenth of a second.
 */
export function formatDecimal(scaled: number, places: number): string {
  const digits = String(Math.round(Math.abs(scaled))).padStart(places + 1, '0');
  const whole = digits.slice(0, -places).replace(/\B(?=(\d{3})+$)/g, '.');
  return `${scaled < 0 ? '-' : ''}${whole},${digits.slice(-places)}`;
}
