/** The owner types them on one line, with a semicolon between days. */
export function openingHourLines(hours: string): string[] {
  return hours
    .split(';')
    .map((line) => line.trim())
    .filter(Boolean);
}
