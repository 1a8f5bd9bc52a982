export type Token =
  | { kind: 'open'; name: string; attributes: string }
  | { kind: 'close'; name: string }
  | { kind: 'text'; text: string };

const TOKEN =
  /<!\[CDATA\[(.*?)(?:\]\]>|$)|<!--.*?(?:-->|$)|<[!?][^<>]*>|<(\/?)(?:\w+:)?([\w-]+)(\s[^<>]*|\/)?>|([^<]+|<)/gs;

/**
 * Walks XML or HTML without building a tree, which a Web Worker has no parser for. Names lose
 * their prefix and case, `<a/>` opens and closes, and no declared entity is ever expanded.
 */
export function* tokensOf(markup: string, decode: (text: string) => string): Generator<Token> {
  for (const [, literal, slash, tag, attributes = '', text] of markup.matchAll(TOKEN)) {
    if (literal !== undefined) yield { kind: 'text', text: literal };
    if (text !== undefined) yield { kind: 'text', text: decode(text) };
    if (tag === undefined) continue;
    const name = tag.toLowerCase();
    if (!slash) yield { kind: 'open', name, attributes };
    if (slash || attributes.endsWith('/')) yield { kind: 'close', name };
  }
}

/** Makes a reader of one attribute, whatever its prefix. The value comes still escaped. */
export function attribute(name: string): (attributes: string) => string | undefined {
  const pattern = new RegExp(String.raw`[\s:]${name}=(?:"([^"]*)"|'([^']*)'|(\w+))`, 'i');
  return (attributes) => {
    const match = pattern.exec(attributes);
    return match?.[1] ?? match?.[2] ?? match?.[3];
  };
}
