// The pages are bundled before the browser's scripts, so they cannot know those files' names. This
// notes the names as the scripts are bundled, and writes them into the pages afterwards.
import { glob, readFile, writeFile } from 'node:fs/promises';
import type { Plugin, Rolldown } from 'vite';
import type { Screen } from '../src/ui/screen-scripts.ts';

const RENDERER = /@astrojs\/react\/dist\/client\.js$/;
const PLACEHOLDER = /(["'`])@@SCREEN_SCRIPTS@@\1/;

/** The island of each screen, its renderer, and its page's own script. */
const ENTRIES: Record<Screen, RegExp[]> = {
  cart: [/\/cart-with-last-order\.tsx$/, RENDERER, /\/carrinho\.astro\?/],
  checkout: [/\/checkout-screen\.tsx$/, RENDERER],
  login: [/\/auth-screen\.tsx$/, RENDERER],
};

function urgencyOf({ facadeModuleId, code }: Rolldown.OutputChunk): number {
  return facadeModuleId?.includes('.astro?') ? Number.MAX_SAFE_INTEGER : code.length;
}

/**
 * A browser may fetch only six at a time. A page's own script comes first, since it starts the calls,
 * and then the largest.
 */
function filesBehind(entries: RegExp[], chunks: Rolldown.OutputChunk[]): string[] {
  const needed = new Set(
    entries.map((entry) => {
      const chunk = chunks.find(({ facadeModuleId }) => entry.test(facadeModuleId ?? ''));
      if (!chunk) throw new Error(`No script of the build matches ${entry}.`);
      return chunk;
    }),
  );
  // A set's loop also visits what is added on the way.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed]
    .sort((a, b) => urgencyOf(b) - urgencyOf(a))
    .map(({ fileName }) => `/${fileName}`);
}

export function screenScripts(): { plugin: Plugin; writeInto: (folder: string) => Promise<void> } {
  const lists: Record<string, string[]> = {};
  return {
    plugin: {
      name: 'screen-scripts',
      applyToEnvironment: ({ name }) => name === 'client',
      generateBundle(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        for (const [screen, entries] of Object.entries(ENTRIES)) {
          lists[screen] = filesBehind(entries, chunks);
        }
      },
    },
    async writeInto(folder) {
      for await (const file of glob(`${folder}/{,chunks/}*.mjs`)) {
        const code = await readFile(file, 'utf8');
        if (!PLACEHOLDER.test(code)) continue;
        const literal = JSON.stringify(JSON.stringify(lists));
        return writeFile(
          file,
          code.replace(PLACEHOLDER, () => literal),
        );
      }
      throw new Error(`${folder} has no place for the names of the screens' scripts.`);
    },
  };
}
