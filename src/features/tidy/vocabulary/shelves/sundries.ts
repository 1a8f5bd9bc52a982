import type { Shelves } from './shelf.ts';

export const safety: Shelves = {
  'Cabeça e Rosto':
    'capacete, óculos, máscara, respirador, abafador, protetor auricular/auditivo/facial, touca, viseira',
  Luvas:
    'luva epi/látex/raspa/vaqueta/nitrílica/pigmentada/proteção/malha/tricotada/segurança/borracha/vinil/pu/algodão/descartável',
  Calçados: 'bota, botina, sapato',
  Sinalização:
    'cone, colete, placa sinalização/advertência, fita zebrada/demarcação/antiderrapante/sinalização, tela tapume',
  'Proteção do Corpo':
    'avental, capa chuva, cinto/cinturão segurança/paraquedista, talabarte, perneira, macacão, joelheira, trava queda',
  Incêndio: 'extintor, hidrante, sprinkler, mangueira/caixa incêndio',
};

export const stationery: Shelves = {
  Marcação:
    'lápis, marcador, caneta, canetinha, giz, lapiseira, pincel atômico, apontador, corretivo',
  Anotações:
    'caderno, caderneta, prancheta, recibo, envelope, etiqueta, calculadora, clips, papel sulfite, tinta impressora/carimbo, pasta elástico, nota',
  'Fitas Adesivas': 'fita adesiva/face/durex/empacotamento/embalagem/tape/transparente, fita?',
};

export const sundries: Shelves = {
  'Colas e Selantes': `cola, adesivo, silicone, selante, veda calha/trinca, sela trinca, espuma expansiva/pu, massa epóxi/calafetar, durepoxi, cascola, cascorez,
    araldite, sikaflex, super bonder, solução limpadora/preparadora`,
  'Lonas e Cordas': 'lona, corda, barbante, fitilho, sisal, cinta, plástico bolha',
  Limpeza: `vassoura, vassourão, rodo, balde, pano, flanela, esponja, mop, refil mop, desinfetante, detergente, sabão, sabonete, limpa, limpador, álcool, cera,
    saco lixo/alvejado/ráfia/entulho, removedor limpeza, lixeira, desentupidor, água sanitária, soda, amaciante, hipoclorito, essência, aromatizante, difusor, purificador ambiente, espanador,
    pá lixo, papel higiênico/toalha/interfolha, lustra, desengordurante, ácido, escova?`,
  Pilhas: 'pilha, bateria, carregador',
  Lubrificantes: 'desengripante, graxa, lubrificante, vaselina, óleo, grafite pó, wd',
  Jardim: `vaso, jardineira, floreira, cachepô, prato vaso, fertilizante, adubo, substrato, terra, húmus, esterco, semente, muda, grama, pedra decorativa`,
  'Controle de Pragas':
    'inseticida, cupinicida, raticida, formicida, veneno, ratoeira, repelente, naftalina, mata, isca',
  Piscina:
    'cloro, algicida, clarificante, clorador, piscina, redutor/elevador ph, sulfato, barrilha, peneira/aspirador piscina, boia inflável',
  'Casa e Cozinha': `panela, frigideira, faca, garfo, colher, concha, escumadeira, copo, prato, pote, jarra, garrafa, caneca, peneira cozinha, forma, assadeira, tabuleiro, chaleira, leiteira,
    escorredor, espremedor, ralador, abridor, funil, coador, espalhador, borracha/peso/válvula panela, espátula cozinha, tábua corte/carne, churrasqueira, grelha churrasco,
    fogão, isqueiro, acendedor, fósforo, varal, pregador, cabide, cesto, tapete, capacho, cortina, cadeira, banqueta, sapateira, balança, caixa térmica/isopor, guarda chuva`,
};
