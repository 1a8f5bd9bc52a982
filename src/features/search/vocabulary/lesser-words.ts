import { setOf } from './set-of.ts';

// Each word is written as the analyser reads it: folded, singular, and with the masculine ending
// that it gives to whatever looks like an adjective (`medido`, `dobradico`).

/** They count in a product's favour, but a name that lacks them still matches. */
export const fillerWords = setOf(`
  cor marca modelo tamanho medido bitola diametro dn ref referencia cod codigo comum normal padrao
  largura comprimento espessura grossura capacidade unidade peca preco valor
  sc pacote pct fardo pedaco milheiro duzia cento metro quilo kilo kg litro polegado
  comprar quero queria preciso precisando procuro procurando tem voce vc vende quanto custa qual
  eu me meu minha aquele aquela esse essa desse dessa daquele daquela que favor pf pfv oi ola
  barato barata bom boa melhor usar uso fazer colocar botar por negocio coisa produto material
  obra construcao casa residencial imitando imita estilo
`);

/** Fillers after the thing: `lâmpada luz branca`, `lixa grão 120`, `cimento saco 50kg`. */
export const trailingFillers = setOf('saco grao gramatura numeracao voltagem potencia');

/** True of many products whose names do not say so. */
export const mildWords = setOf(`
  grande pequeno grosso fino forte reforcado resistente pesado leve profissional simples manual
  novo original completo universal tradicional convencional
`);

/** A name that says none of a row is nearer to each than a name that says another. */
export const opposites = [
  'grande medio pequeno mini',
  'fino medio grosso',
  'curto longo',
  'largo estreito',
  'simples duplo triplo paralelo intermediario',
  'interno externo',
  'embutir sobrepor',
  'macho femea',
  'quente frio',
  'fosco acetinado semibrilho brilhante',
  'redondo quadrado retangular',
  'liso dentado',
  'neve gelo',
].map(setOf);

/** They name nothing by themselves, so the next word is part of the thing: `chave de fenda`. */
export const vagueThings = setOf(`
  chave caixa disco fita massa serra tela placa barra bomba pistola manta suporte kit jogo rolo saco
  maquina tampa anel base protetor linha pe mao pedra papel capa ponta
`);

/** A material after these is what they work on or a kind of its own, and never goes unsaid. */
export const thingsByMaterial = setOf(`
  lixa broca disco serra lamina cola adesivo massa tinta esmalte verniz fundo primer selador cabo
  palha la fibra po fita tela manta papel martelo marreta rolo escova piso telha bloco
`);

/** A package before one of its goods is no product: `barra de cano`, but `barra de apoio`. */
export const packages: Readonly<Record<string, ReadonlySet<string>>> = {
  barra: setOf(`cano tubo ferro vergalhao eletroduto conduite metalon cantoneira perfil canaleta
    calha trelico rodape forro`),
  vara: setOf('cano tubo ferro vergalhao eletroduto metalon'),
  rolo: setOf(`fio cabo cabinho fita arame mangueira conduite eletroduto lona tela manta corda linha
    barbante teflon veda papelao papel plastico`),
  bobina: setOf('fio cabo lona papelao papel plastico'),
  caixa: setOf(`piso porcelanato revestimento azulejo ceramico pastilha parafuso prego bucha rebite
    eletrodo grampo`),
  saco: setOf(`cimento cal areia brita pedra pedrisco argamassa gesso rejunte massa terra adubo
    prego estopa graute espacador`),
  lata: setOf('tinta esmalte verniz massa thinner aguarras selador cola spray zarcao latex resina'),
  balde: setOf('tinta massa textura grafiato selador impermeabilizante latex manta'),
  barrica: setOf('massa textura grafiato selador'),
  pote: setOf('cola massa graxa cera adesivo'),
  frasco: setOf('cola adesivo oleo corante'),
  tubo: setOf('cola silicone pu veda selante adesivo espuma'),
  bisnaga: setOf('cola silicone pu veda selante adesivo corante xadrez'),
  folha: setOf('lixa compensado madeirite telha porta zinco'),
  par: setOf('luva bota botina dobradico corredico'),
  cartela: setOf('pilha bucha parafuso dobradico'),
};
