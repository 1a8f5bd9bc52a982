import { fold } from '#lib/text.ts';

/**
 * Not search's list, where a short form finds every word that it may stand for. A drawing needs one
 * meaning, so `PORC`, which may be a porca or a porcelanato, is left out.
 */
const abbreviations = new Map(
  Object.entries({
    abrac: 'abracadeira',
    adapt: 'adaptador',
    arg: 'argamassa',
    argam: 'argamassa',
    arr: 'arruela',
    bch: 'bucha',
    cad: 'cadeado',
    chuv: 'chuveiro',
    cim: 'cimento',
    corrug: 'corrugado',
    cx: 'caixa',
    dijuntor: 'disjuntor',
    disj: 'disjuntor',
    dobrad: 'dobradica',
    eletrod: 'eletroduto',
    esf: 'esfera',
    esg: 'esgoto',
    esm: 'esmalte',
    fech: 'fechadura',
    flex: 'flexivel',
    galv: 'galvanizado',
    interr: 'interruptor',
    lamp: 'lampada',
    mang: 'mangueira',
    paraf: 'parafuso',
    red: 'reducao',
    reg: 'registro',
    rosc: 'roscavel',
    sext: 'sextavado',
    sold: 'soldavel',
    tom: 'tomada',
    torn: 'torneira',
  }),
);

const linkingWords = new Set(['de', 'da', 'do', 'd', 'em']);

/** `PARAF. SEXT. DE AÇO` is `parafuso sextavado aco`: the form the drawing tables are written in. */
export function plainWords(name: string): string {
  return (fold(name).match(/[a-z0-9]+/g) ?? [])
    .filter((word) => !linkingWords.has(word))
    .map((word) => abbreviations.get(word) ?? word)
    .join(' ');
}
