function counting(words: string, first: number, step: number): [string, number][] {
  return words
    .split(/\s+/)
    .flatMap((forms, at) =>
      forms.split('|').map((word): [string, number] => [word, first + at * step]),
    );
}

/** Folded, with the usual misspellings. */
export const numberWords: ReadonlyMap<string, number> = new Map([
  ...counting(
    `zero um|uma dois|duas tres quatro cinco seis sete oito nove dez onze doze treze
    catorze|quatorze quinze dezesseis|dezeseis dezessete|dezesete dezoito dezenove`,
    0,
    1,
  ),
  ...counting('vinte trinta quarenta cinquenta|cincoenta sessenta setenta oitenta noventa', 20, 10),
  ...counting(
    `cem|cento duzentos|duzentas trezentos|trezentas quatrocentos quinhentos|quinhentas seiscentos
    setecentos oitocentos novecentos`,
    100,
    100,
  ),
]);

/** `meia` before these is part of a name, and no half inch. */
export const halfThings = 'cana lua esquadria volta calha parede';
