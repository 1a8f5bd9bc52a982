const FIRST_YEAR = 2025;

export function copyrightYears(today: Date): string {
  const year = today.getFullYear();
  return year > FIRST_YEAR ? `${FIRST_YEAR}–${year}` : String(FIRST_YEAR);
}
