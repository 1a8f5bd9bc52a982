import { analyse } from './analysis/analyse.ts';
import type { SynonymGroup } from './contracts.ts';
import { MOST_WORDS_IN_A_NAME } from './query/parse-query.ts';
import { keyOf } from './query/thesaurus.ts';

/** Every search reads them all. */
const MOST_GROUPS = 300;

/** A reference may have any number of pieces. */
function canBeAName(name: string): boolean {
  const { length } = analyse(name);
  return length >= 1 && (length <= MOST_WORDS_IN_A_NAME || !name.includes(' '));
}

const keysOf = (names: readonly string[]): string[] => names.map((name) => keyOf(analyse(name)));

/** Why these names cannot be saved beside the shop's other groups. Null when they can. */
export function refusalOf(
  names: readonly string[],
  others: readonly SynonymGroup[],
): string | null {
  const unfit = names.find((name) => !canBeAName(name));
  if (unfit !== undefined) {
    return `"${unfit}" não serve como nome: use de 1 a ${MOST_WORDS_IN_A_NAME} palavras que digam o que é o produto.`;
  }
  const keys = keysOf(names);
  const repeated = names.find((_, at) => keys.indexOf(keys[at] ?? '') !== at);
  if (repeated !== undefined) {
    return `"${repeated}" está repetido. A busca já ignora acentos, maiúsculas e plural.`;
  }
  const twin = others.find((group) => new Set(keys).isSubsetOf(new Set(keysOf(group.names))));
  if (twin) return `Estes nomes já são sinônimos: ${twin.names.join(' = ')}.`;
  if (others.length < MOST_GROUPS) return null;
  return `O limite é de ${MOST_GROUPS} grupos de sinônimos. Exclua um para criar outro.`;
}
