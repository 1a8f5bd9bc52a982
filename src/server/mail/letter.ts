import { escapeUTF8 as escaped } from 'entities/escape';
import type { Mail } from './mailer.ts';

/** Every string is plain text, whoever typed it. */
export type Block =
  | string
  | { heading: string; lines: readonly string[] }
  /** The last row is the total. */
  | { amounts: readonly (readonly [label: string, amount: string])[] }
  | { button: string; url: string };

/** What a feature has to say, and to whom. */
export interface Letter {
  to: string[];
  subject: string;
  blocks: readonly Block[];
}

export interface Letterhead {
  shopName: string;
  /** How to reach the shop, a line each. */
  contacts: readonly string[];
  replyTo: string | undefined;
  colours: Record<'brand' | 'heading' | 'primary', string>;
  /** A whole address. */
  logoUrl: string | null;
}

function textOf(block: Block): string {
  if (typeof block === 'string') return block;
  if ('button' in block) return `${block.button}: ${block.url}`;
  if ('amounts' in block) return block.amounts.map((row) => row.join(': ')).join('\n');
  return [`${block.heading}:`, ...block.lines].join('\n');
}

const withBreaks = (text: string): string => escaped(text).replaceAll('\n', '<br>');

// Mail programs drop style sheets, so each element carries its own look.
const CELL = 'padding:8px 0;border-bottom:1px solid #e0dbd2';
const BUTTON =
  'display:inline-block;padding:12px 20px;border-radius:8px;color:#fff;font-weight:bold;text-decoration:none';

function htmlOf(block: Block, buttonColour: string): string {
  if (typeof block === 'string') return `<p>${withBreaks(block)}</p>`;
  if ('button' in block) {
    return `<p><a href="${escaped(block.url)}" style="${BUTTON};background:${buttonColour}">${escaped(block.button)}</a></p>`;
  }
  if ('amounts' in block) {
    const rows = block.amounts.map(
      ([label, amount], index, { length }) =>
        `<tr style="font-weight:${index === length - 1 ? 'bold' : 'normal'}"><td style="${CELL}">${escaped(label)}</td><td style="${CELL};padding-left:12px;text-align:right;white-space:nowrap">${escaped(amount)}</td></tr>`,
    );
    return `<table style="width:100%;border-collapse:collapse">${rows.join('')}</table>`;
  }
  return `<p><b>${escaped(block.heading)}</b><br>${withBreaks(block.lines.join('\n'))}</p>`;
}

/** A line break in a header would start another header. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim();

export function renderLetter(
  { to, subject, blocks }: Letter,
  { shopName, contacts, replyTo, colours, logoUrl }: Letterhead,
): Omit<Mail, 'id'> {
  const signature = [shopName, ...contacts].join('\n');
  // Many programs hold pictures back, so the name is written too.
  const logo = logoUrl
    ? `<img src="${escaped(logoUrl)}" alt="" height="48" style="margin-right:12px;border-radius:8px;vertical-align:middle">`
    : '';
  return {
    to,
    replyTo,
    subject: oneLine(`${subject} | ${shopName}`),
    text: [...blocks.map(textOf), `-- \n${signature}`].join('\n\n'),
    html: `<!doctype html>
<html lang="pt-BR"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;background:#f5f3ef;color:#1b2430;font:16px/1.5 Arial,sans-serif">
<div style="max-width:560px;margin:0 auto;background:#fff">
<div style="padding:16px 20px;background:${colours.brand};color:#fff;font-size:20px;font-weight:bold">${logo}${escaped(shopName)}</div>
<div style="padding:20px">
<h1 style="margin:0;font-size:22px;color:${colours.heading}">${escaped(subject)}</h1>
${blocks.map((block) => htmlOf(block, colours.primary)).join('\n')}
<p style="margin-top:28px;color:#59616c;font-size:14px">${withBreaks(signature)}</p>
</div></div></body></html>`,
  };
}
