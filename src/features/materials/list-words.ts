/** Words for an amount, folded. */
export const spokenAmounts: ReadonlyMap<string, number> = new Map(
  // oxfmt-ignore
  Object.entries({
    meio: 0.5, meia: 0.5, um: 1, uma: 1, dois: 2, duas: 2, tres: 3, quatro: 4, cinco: 5, seis: 6,
    sete: 7, oito: 8, nove: 9, dez: 10, onze: 11, doze: 12, treze: 13, catorze: 14, quatorze: 14,
    quinze: 15, dezesseis: 16, dezessete: 17, dezoito: 18, dezenove: 19, vinte: 20, trinta: 30,
    quarenta: 40, cinquenta: 50, sessenta: 60, setenta: 70, oitenta: 80, noventa: 90, cem: 100,
    duzentos: 200, duzentas: 200, trezentos: 300, trezentas: 300, quatrocentos: 400,
    quatrocentas: 400, quinhentos: 500, quinhentas: 500, seiscentos: 600, seiscentas: 600,
    setecentos: 700, setecentas: 700, oitocentos: 800, oitocentas: 800, novecentos: 900,
    novecentas: 900,
  }),
);

/** Words for so many pieces. */
export const lots: ReadonlyMap<string, number> = new Map(
  // oxfmt-ignore
  Object.entries({
    mil: 1000, milheiro: 1000, milheiros: 1000, cento: 100, centos: 100,
    duzia: 12, duzias: 12, dz: 12,
  }),
);

/** Units said on site that the catalogue does not know by that name. */
export const siteUnits: ReadonlyMap<string, string> = new Map(
  // oxfmt-ignore
  Object.entries({
    x: 'UN', u: 'UN', uns: 'UN', unds: 'UN', scs: 'SC', cxs: 'CX', pcts: 'PCT', rls: 'RL',
    vara: 'BR', varas: 'BR', brs: 'BR', k: 'kg', kilos: 'kg', lt: 'L',
    folha: 'UN', folhas: 'UN', fls: 'UN', bisnaga: 'UN', bisnagas: 'UN', frasco: 'UN', frascos: 'UN',
    pote: 'UN', potes: 'UN', cartela: 'PCT', cartelas: 'PCT', fardo: 'PCT', fardos: 'PCT',
    barrica: 'BD', barricas: 'BD', gls: 'GL', latao: 'LATA', latoes: 'LATA', pares: 'PAR', prs: 'PAR',
    sacas: 'SC', saca: 'SC', saquinho: 'SC', saquinhos: 'SC', ms: 'm', mtrs: 'm', mts2: 'm²', mts3: 'm³',
  }),
);

/** Measures that are so much of one that the catalogue knows. */
export const scaledUnits: ReadonlyMap<string, readonly [unit: string, scale: number]> = new Map(
  // oxfmt-ignore
  Object.entries({
    g: ['kg', 0.001], gr: ['kg', 0.001], grs: ['kg', 0.001], gramas: ['kg', 0.001],
    ton: ['kg', 1000], tonelada: ['kg', 1000], toneladas: ['kg', 1000],
  } as const),
);

/** A line made only of these asks for nothing, and they are dropped from the ends of one that does. */
export const smallTalk: ReadonlySet<string> = new Set(
  `oi ola opa bom boa dia tarde noite tudo bem td blz beleza ok obrigado obrigada obg grato grata
  valeu vlw abraco abracos abs att por favor pf pfv gentileza preciso precisamos precisar vou quero
  queria gostaria me manda mande mandar ve separa separar envia enviar traz pode faz fazer segue
  lista material materiais pedido orcamento itens obra amigo chefe pessoal voce vc voces hoje amanha
  urgente aguardo fico tambem mais ai aqui isso so eu estou precisando desses disso seguinte
  adiciona adicione adicionar acrescenta acrescente coloca coloque poe inclui inclua tb tbm ah entao
  faltou falta faltando vai junto uns umas nao esquece esqueca esqueci comprar pegar trazer favor
  de da do e a o os as no para pra mim com`.split(/\s+/),
);
