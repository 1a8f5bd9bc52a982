import { readFile } from 'node:fs/promises';
import type { APIRoute, GetStaticPaths } from 'astro';
import { colouredName, colourings, recolour } from '#features/catalog/drawings/colouring.ts';

export const prerender = true;

export const getStaticPaths: GetStaticPaths = () =>
  colourings().map((props) => ({
    params: { name: colouredName(props.drawing, props.shade) },
    props,
  }));

export const GET: APIRoute<ReturnType<typeof colourings>[number]> = async ({ props }) => {
  const svg = await readFile(`public/ilustracoes/${props.drawing}.svg`, 'utf8');
  return new Response(recolour(svg, props.drawing, props.shade), {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
};
