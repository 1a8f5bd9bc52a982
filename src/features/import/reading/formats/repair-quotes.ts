function quote(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}

/**
 * A quote left open is closed by the next inch mark, lines below. What gives it away is that each
 * line in between has as many delimiters as the line before them.
 */
function swallowsRows(text: string, start: number, field: string, delimiter: string): boolean {
  if (!field.includes('\n') || !field.includes(delimiter)) return false;
  const lineStart = text.lastIndexOf('\n', start);
  const lineEnd = text.indexOf('\n', start + field.length);
  const counts = text
    .slice(text.lastIndexOf('\n', lineStart - 1) + 1, lineEnd < 0 ? undefined : lineEnd)
    .split('\n')
    .map((line) => line.split(delimiter).length);
  return new Set(counts).size === 1;
}

/**
 * Rewrites each field that starts with a quote as standard CSV, so that an inch mark never makes
 * the parser run on into the next row. Line breaks stay where they are.
 */
export function repairQuotes(text: string, delimiter: string): string {
  const ending = String.raw` *(?=[${delimiter}\n]|$)`;
  const opening = new RegExp(String.raw`(?<=^|[${delimiter}\n]) *"`, 'g');
  const standard = new RegExp(String.raw`"([^"]*(?:""[^"]*)*)"${ending}`, 'y');
  // `"Luva 3/4""`: wrapped in quotes by a program that does not double those inside.
  const unescaped = new RegExp(
    String.raw`"((?:[^${delimiter}\n]|,(?=[\d ])){0,2000}?)"${ending}`,
    'y',
  );
  // `"TIGRE" tubo`: the quotes are part of the text.
  const bare = new RegExp(String.raw`[^${delimiter}\n]*`, 'y');

  function fieldAt(start: number): { length: number; repaired: string } {
    standard.lastIndex = unescaped.lastIndex = bare.lastIndex = start;
    const good = standard.exec(text)?.[0];
    if (good && !swallowsRows(text, start, good, delimiter)) {
      return { length: good.length, repaired: good.trimEnd() };
    }
    const [whole = '', inner = whole] = unescaped.exec(text) ?? bare.exec(text) ?? [];
    return { length: whole.length, repaired: quote(inner) };
  }

  const pieces: string[] = [];
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = opening.lastIndex - 1;
    const { length, repaired } = fieldAt(start);
    opening.lastIndex = start + length;
    if (start === found.index && repaired.length === length) continue;
    pieces.push(text.slice(copied, found.index), repaired);
    copied = start + length;
  }
  return pieces.join('') + text.slice(copied);
}
