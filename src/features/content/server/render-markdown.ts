import {
  createMarkdownProcessor,
  type RehypePlugin,
  type RemarkPlugin,
} from '@astrojs/markdown-remark';
import rehypeSanitize, { defaultSchema } from 'rehype-sanitize';
import { fillPlaceholders, withoutBlankLines, type Values } from '../placeholders.ts';

const protocols = ['http', 'https', 'irc', 'ircs', 'mailto', 'xmpp'];
const schema = {
  ...defaultSchema,
  protocols: { href: [...protocols, 'tel'], src: protocols, cite: protocols },
};

interface MarkdownNode {
  type: string;
  value?: string;
  url?: string;
  children?: MarkdownNode[];
}

/** Fills after parsing, so a setting's value is never read as Markdown. */
function fillTree(node: MarkdownNode, values: Values): void {
  if (node.type === 'text' && node.value) node.value = fillPlaceholders(node.value, values);
  if (node.url) node.url = fillPlaceholders(node.url, values);
  for (const child of node.children ?? []) fillTree(child, values);
}

/** Whoever presses Enter means a new line, where Markdown would join the two. */
function breakLines(node: MarkdownNode): void {
  node.children &&= node.children.flatMap((child) => {
    breakLines(child);
    if (child.type !== 'text' || !child.value) return child;
    const lines = child.value.split(/\r?\n/);
    return lines.flatMap((value) => [{ type: 'break' }, { type: 'text', value }]).slice(1);
  });
}

/** A wide table scrolls sideways, which a keyboard can do only to what takes the focus. */
const focusTables: RehypePlugin = () => (tree) => {
  for (const node of tree.children) {
    if (node.type === 'element' && node.tagName === 'table') node.properties.tabIndex = 0;
  }
};

/** Astro would treat a relative image as a source file to be bundled, and take its `src` away. */
const leaveImagesAlone: RehypePlugin = () => (_tree, file) => {
  file.data.astro = { ...file.data.astro, localImagePaths: [], remoteImagePaths: [] };
};

/** HTML that is safe to insert: no raw markup, and links and images on known protocols only. */
export async function renderMarkdown(markdown: string, values: Values): Promise<string> {
  const fill: RemarkPlugin = () => (tree) => fillTree(tree, values);
  const processor = await createMarkdownProcessor({
    syntaxHighlight: false,
    // Curly quotes would spoil the inch mark of 3/4".
    smartypants: false,
    // The sanitiser runs before raw HTML is parsed, so raw HTML must never get that far.
    remarkRehype: { allowDangerousHtml: false },
    remarkPlugins: [fill, () => breakLines],
    rehypePlugins: [[rehypeSanitize, schema], focusTables, leaveImagesAlone],
  });
  const { code } = await processor.render(withoutBlankLines(markdown, values));
  return code;
}
