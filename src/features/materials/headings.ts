import { fold } from '#lib/text.ts';
import { smallTalk } from './list-words.ts';

/** What a heading says of the pipes and fittings under it. The first that fits counts. */
const pipework: readonly (readonly [heading: RegExp, implied: string])[] = [
  [/esgoto.*agua|agua.*esgoto/, ''],
  [/esgoto|pluvial/, 'esgoto'],
  [/quente/, 'água quente'],
  [/agua|soldav/, 'soldável'],
  [/eletric/, 'eletroduto'],
];

const headingWords: ReadonlySet<string> = new Set(
  `parte rede linha esgoto pluvial agua fria quente soldavel hidraulica hidraulico hidraulicos
  eletrica eletrico eletricos encanamento conexoes pintura banheiro cozinha area servico alvenaria
  telhado cobertura fundacao estrutura acabamento ferramentas ferragens diversos outros basico
  basicos geral quarto sala devolucao devolucoes sobra sobras`.split(/\s+/),
);

const PIPEWORK =
  /^(?:canos?|tubos?|joelhos?|cotovelos?|curvas?|tes?|t|luvas?|caps?|tampao|juncao|juncoes|reducao|reducoes)\b.*\d/;
const SAYS_ITS_LINE = /\b(?:esg|sold|marrom|agua|rosc|lr|azul|ppr|cpvc|cobre|galv|eletrod|condu)/;

export function isHeading(text: string): boolean {
  const words = fold(text).match(/[a-z\d]+/g) ?? [];
  return (
    words.some((word) => headingWords.has(word)) &&
    words.every((word) => headingWords.has(word) || smallTalk.has(word))
  );
}

/** Under `ESGOTO`, a `joelho de 50` is a sewer fitting. Empty when the heading adds nothing. */
export function impliedBy(heading: string, search: string): string {
  const item = fold(search);
  if (!PIPEWORK.test(item) || SAYS_ITS_LINE.test(item)) return '';
  return pipework.find(([pattern]) => pattern.test(fold(heading)))?.[1] ?? '';
}
