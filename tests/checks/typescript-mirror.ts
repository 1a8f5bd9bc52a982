import {
  cpSync,
  globSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../bin/launcher/project.mjs';

const FRONTMATTER = /^\s*---\r?\n(.*?)^---/ms;
const SCRIPT = /<script(?:\s+src=(["'].+?["']))?\s*(?:\/>|>(.*?)<\/script>)/gs;

/**
 * dependency-cruiser cannot read .astro files, so it is given a copy of the product in which each
 * is two modules: its frontmatter, and the scripts it sends to the browser. Returns the modules.
 */
export function mirrorAsTypeScript(project: string, mirror: string): string[] {
  cpSync(join(root, 'package.json'), join(mirror, 'package.json'));
  symlinkSync(join(root, 'node_modules'), join(mirror, 'node_modules'), 'junction');

  for (const file of globSync('{src,netlify}/**/*.*', { cwd: project })) {
    const path = join(project, file);
    if (/\.test\.tsx?$/.test(file) || statSync(path).isDirectory()) continue;
    for (const [name, code] of Object.entries(modulesOf(file, readFileSync(path, 'utf8')))) {
      mkdirSync(dirname(join(mirror, name)), { recursive: true });
      writeFileSync(join(mirror, name), code.replace(/\.astro(?=['"])/g, '.astro.ts'));
    }
  }
  return globSync('{src,netlify}/**/*.{ts,tsx,mts,mjs}', { cwd: mirror });
}

function modulesOf(file: string, source: string): Record<string, string> {
  if (!file.endsWith('.astro')) return { [file]: source };

  const scripts = [...source.matchAll(SCRIPT)].map(([, src, body]) =>
    src ? `import ${src};` : body,
  );
  return {
    [`${file}.ts`]: FRONTMATTER.exec(source)?.[1] ?? '',
    [`${file}.browser.ts`]: scripts.join('\n'),
  };
}
