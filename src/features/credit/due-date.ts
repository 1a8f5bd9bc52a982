/** A due day of 31 falls on the last day of a shorter month. */
function dueDateIn(year: number, monthIndex: number, dueDay: number): string {
  const lastDay = new Date(Date.UTC(year, monthIndex + 1, 0)).getUTCDate();
  const date = new Date(Date.UTC(year, monthIndex, Math.min(dueDay, lastDay)));
  return date.toISOString().slice(0, 10);
}

/** When a purchase made on this day falls due: the customer's next due day, never the same day. */
export function dueDateFor(day: string, dueDay: number): string {
  const date = new Date(day);
  const [year, monthIndex] = [date.getUTCFullYear(), date.getUTCMonth()];
  const thisMonth = dueDateIn(year, monthIndex, dueDay);
  return thisMonth > day ? thisMonth : dueDateIn(year, monthIndex + 1, dueDay);
}
