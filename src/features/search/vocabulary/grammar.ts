import { setOf } from './set-of.ts';

/** Never stored and never searched for. */
export const stopWords = setOf(
  'a o as os e ou de da do das dos em na no nas nos ao um uma por tipo n num numero x',
);

/** What follows says what the product is for or comes with, not what it is. */
export const asideWords = setOf('para pra pro com');

/** After these, the next word names the product as much as they do. */
export const bundleWords = setOf('kit jogo jg conjunto conj cj par');

/** A Roman numeral after these is a number: CP II is cp2. */
export const classWords = setOf('cp ac ch classe cat pei');

export const romanNumerals: ReadonlyMap<string, string> = new Map(
  ['i', 'ii', 'iii', 'iv', 'v'].map((numeral, index) => [numeral, String(index + 1)]),
);

/** They can stand before the thing in a name. */
export const leadingWords = setOf('mini super novo promo promocao oferta');

/** Adjectives whose feminine no ending gives away. Nouns keep theirs: lixa is not lixo. */
export const adjectives = setOf(`branco preto amarelo vermelho roxo claro escuro fosco seco fino
  grosso medio curto longo chato duplo triplo reto redondo liso alto baixo largo estreito pequeno
  externo interno macio frio cego bruto maritimo sanitario paralelo continuo misto neutro rapido
  cheio lento solto`);

/** Their final s is no plural. */
export const invariableWords = setOf(
  'gas gris lapis tres mais simples aguarras torques pires plus',
);
