const kept = new Map<string, { source: string; html: string }>();

/** Holds the last rendering of each name. In development nothing is kept, so that edits show. */
export async function keptMarkup(
  name: string,
  from: unknown,
  render: () => Promise<string>,
): Promise<string> {
  const source = JSON.stringify(from);
  const last = kept.get(name);
  if (last?.source === source && !import.meta.env.DEV) return last.html;

  const html = String(await render());
  kept.set(name, { source, html });
  return html;
}
