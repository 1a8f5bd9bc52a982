import type { ListedProduct, NameGroup, Proposals, TidyContext } from './proposal.ts';

function recased(name: string): string {
  return name.toLowerCase().replace(/(?<![\p{L}\d])\p{L}/gu, (letter) => letter.toUpperCase());
}

/** What could be tidied. Nothing that a product already has is proposed again. */
export function proposeTidying(
  products: readonly ListedProduct[],
  _context: TidyContext,
): Proposals {
  const members = products
    .filter(({ name, displayName }) => displayName === null && name === name.toUpperCase())
    .map(({ id, name }) => ({ productId: id, displayName: recased(name) }));
  const casing: NameGroup = {
    kind: 'name',
    key: 'name:casing',
    title: 'Maiúsculas e minúsculas',
    reason: 'O nome estava todo em maiúsculas.',
    isSure: true,
    word: null,
    members,
  };
  return { names: members.length > 0 ? [casing] : [], categories: [], brands: [], families: [] };
}
