/**
 * Content pages show no code and no MDX, but Astro's Markdown package imports both highlighters and
 * the MDX compiler regardless: 11 MB that a function would carry and partly parse. Both bundlers
 * put this stand-in in their place, and in that of its loader of plugins by name, which would have
 * Netlify pack our package.json.
 */
export const unusedMarkdown = {
  modules:
    /@astrojs\/markdown-remark\/dist\/(rehype-shiki|rehype-prism|processor|import-plugin-default)\.js$/,
  standIn: 'export let rehypeShiki, rehypePrism, unified, isUnifiedProcessor, importPlugin;',
};
