import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { NetlifyFunction } from '#app/api/serve-api.ts';

interface FunctionModule {
  default: NetlifyFunction;
  config?: { path?: string | string[] };
}

/** The function that answers a path, if any does. */
export type FunctionRouter = (pathname: string) => NetlifyFunction | undefined;

export type ImportModule = (file: string) => Promise<unknown>;

const importFile: ImportModule = (file) => import(pathToFileURL(file).href);

function matches(pattern: string, pathname: string): boolean {
  return pattern.endsWith('*') ? pathname.startsWith(pattern.slice(0, -1)) : pathname === pattern;
}

export async function loadFunction(file: string): Promise<NetlifyFunction> {
  return ((await importFile(file)) as FunctionModule).default;
}

/** Routes by each function's own `config.path`, as Netlify does, the longest pattern first. */
export async function loadFunctions(folder: string, load = importFile): Promise<FunctionRouter> {
  const files = await readdir(folder);
  const modules = (await Promise.all(
    files.map((file) => load(join(folder, file))),
  )) as FunctionModule[];
  const routes = modules
    .flatMap((module) =>
      [module.config?.path ?? []].flat().map((pattern) => ({ pattern, handler: module.default })),
    )
    .sort((first, second) => second.pattern.length - first.pattern.length);

  return (pathname) => routes.find(({ pattern }) => matches(pattern, pathname))?.handler;
}
