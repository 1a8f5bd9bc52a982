import { firstMatch } from './first-match.ts';

const shapes = {
  joelho: /^(joelho|cotovelo)\b/,
  curva: /^curva\b/,
  te: /^tee?\b/,
  luva: /^luva\b/,
  cap: /^(cap|tampao)\b/,
  uniao: /^uniao\b/,
  niple: /^(niple|nipel)\b/,
  tubo: /^(tubo|cano|eletroduto)\b/,
};

/** Builders tell a pipe's use by its colour, so a fitting is drawn only in its own material. */
const materials = {
  eletroduto: /^(?!.*\b(aco|flexivel|cinza)\b).*\beletroduto\b/,
  cobre: /\bcobre\b/,
  ppr: /\bppr\b/,
  galvanizado: /^(?!.*\bflexivel\b).*\bgalvanizad[oa]\b/,
  branco: /\besgoto\b|^(?!.*\bsoldavel\b).*\broscavel\b/,
  soldavel: /^(?!.*\baco\b).*\b(soldavel|marrom)\b/,
};

const undrawnMaterials =
  /\b(cpvc|pex|pead|concreto|ceramic[oa]|latao|bronze|aluminio|ocre|coletora?)\b/;

const drawnShapes: Record<string, readonly string[]> = {
  eletroduto: ['curva', 'luva', 'tubo'],
  cobre: ['joelho', 'te', 'luva', 'cap', 'tubo'],
  ppr: ['joelho', 'te', 'luva', 'cap', 'uniao', 'tubo'],
  galvanizado: Object.keys(shapes),
  branco: Object.keys(shapes),
  soldavel: ['joelho', 'curva', 'te', 'luva', 'cap', 'uniao', 'tubo'],
};

export function fittingDrawing(words: string): string | undefined {
  const shape = firstMatch(shapes, words);
  // A brass insert leaves a PVC fitting its colour.
  if (shape === undefined || undrawnMaterials.test(words.replace('bucha latao', '')))
    return undefined;

  const material = firstMatch(materials, words);
  if (material === undefined || !drawnShapes[material]?.includes(shape)) return undefined;
  return `${shape}-${material}`;
}
