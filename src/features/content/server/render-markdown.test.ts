import { expect, test } from 'vitest';
import { renderMarkdown } from './render-markdown.ts';

const render = (markdown: string, values = {}) => renderMarkdown(markdown, values);

test('renders headings, lists, emphasis, quotes and rules, and leaves inch marks straight', async () => {
  const html = await render('## Título\n\n- **a** *b*\n\n> Luva 3/4"\n\n---');
  for (const part of ['<h2', '<li>', '<strong>', '<em>', '<blockquote>', '<hr>', '3/4"']) {
    expect(html).toContain(part);
  }
});

test.each([
  'https://a.example/b',
  'http://a.example',
  'irc://a',
  'ircs://a',
  'mailto:a@b.example',
  'xmpp:a',
  '/contato',
  'foto.png',
])('keeps a link or image at %s', async (address) => {
  const html = await render(`[a](${address}) ![b](${address})`);
  expect(html).toContain(`href="${address}"`);
  expect(html).toContain(`src="${address}"`);
});

test.each(['javascript:alert(1)', 'JaVaScRiPt:alert(1)', 'data:text/html,a', 'ftp://a'])(
  'blanks a link or image at %s',
  async (address) => {
    expect(await render(`[a](${address}) ![b](${address})`)).toBe('<p><a>a</a> <img alt="b"></p>');
  },
);

test('keeps a link that dials, but no such image', async () => {
  expect(await render('[a](tel:+553133334444) ![b](tel:1)')).toBe(
    '<p><a href="tel:+553133334444">a</a> <img alt="b"></p>',
  );
});

test('keeps a single line break, also beside emphasis', async () => {
  expect(await render('Rua Ipê, 40\n**Centro**\nBH')).toBe(
    '<p>Rua Ipê, 40<br>\n<strong>Centro</strong><br>\nBH</p>',
  );
});

test('lets no raw HTML through', async () => {
  expect(await render('<script>alert(1)</script>\n\nOi <img src=x onerror=alert(1)>')).toBe(
    '<p>Oi </p>',
  );
});

test('fills a setting as text, never as Markdown or HTML', async () => {
  expect(await render('Somos {{company_name}}', { company_name: '*A* <b>[c](/d)' })).toBe(
    '<p>Somos *A* &#x3C;b>[c](/d)</p>',
  );
});

test('checks the protocol of a link after filling it', async () => {
  expect(await render('[a]({{facebook_url}})', { facebook_url: 'javascript:1' })).toBe(
    '<p><a>a</a></p>',
  );
});

test('drops a line whose setting is blank, and leaves an unknown key as typed', async () => {
  const html = await render('- Fone: {{contact_phone}}\n- {{constructor}}', { contact_phone: ' ' });
  expect(html).toBe('<ul>\n<li>{{constructor}}</li>\n</ul>');
});
