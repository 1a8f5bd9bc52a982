import type { Family } from '../family.ts';

export const sundries: Family[] = [
  {
    subcategory: 'Colas e Selantes',
    ncm: '35069110',
    description:
      'Cola laminados, couro e borracha. Passe nas duas faces, espere secar ao toque e pressione.',
    brands: ['Cascola'],
    lines: {
      'Cola de Contato sem Toluol {30g|195g|400g|730g|2,8kg}': [4.6, 12, 21, 33, 108],
    },
  },
  {
    subcategory: 'Colas e Selantes',
    ncm: '35069190',
    description: 'Cola à base de água para madeira e papel, que fica transparente ao secar.',
    brands: ['Cascola'],
    lines: {
      'Cola {Branca Extra|para Madeira*1.2} {100g|250g*2|500g*3.3|1kg*5.6}': [4.4],
    },
  },
  {
    subcategory: 'Colas e Selantes',
    ncm: '35061090',
    description: 'Solda a frio tubos e conexões de PVC rígido.',
    brands: ['Amanco'],
    lines: {
      'Adesivo Plástico para PVC {17|75|175|850}g': [1.9, 4.8, 12, 38],
    },
  },
  {
    subcategory: 'Colas e Selantes',
    ncm: '32141010',
    description: 'Veda juntas e frestas sem perder a elasticidade. Aplique com pistola.',
    brands: ['Cascola', null],
    lines: {
      'Silicone {Acético|Neutro} {Incolor|Branco|Preto|Cinza} 280g': [13, 19],
      'Selante {Acrílico|PU 40} {Branco|Cinza|Preto|Bege} 400g': [10, 17],
    },
  },
  {
    subcategory: 'Lonas e Cordas',
    ncm: '39201099',
    description: 'Filme plástico para proteger pisos, móveis e materiais, cortado na medida.',
    unit: 'm²',
    lines: {
      'Lona Plástica {100|150|200} Micras {Preta|Amarela*1.4|Transparente*1.5}': [0.7, 1.05, 1.45],
    },
  },
  {
    subcategory: 'Lonas e Cordas',
    ncm: '39269090',
    description: 'Lona impermeável com ilhoses, para cobrir cargas, areia e telhados.',
    lines: {
      'Lona de Polietileno {2x2|3x2|3x3|4x3|4x4|5x4|6x4|6x5|8x5|8x6|10x8}m {Azul|Laranja|Reforçada Cinza*2.1}':
        [10, 15, 22, 29, 39, 48, 58, 72, 96, 115, 190],
    },
  },
  {
    subcategory: 'Lonas e Cordas',
    ncm: '56074900',
    description:
      'Corda para amarrações em geral, cortada na medida. Não serve para trabalho em altura.',
    unit: 'm',
    lines: {
      'Corda de Polipropileno {3|4|6|8|10|12|14|16}mm {Branca|Azul|Colorida}': [
        0.2, 0.3, 0.6, 1, 1.55, 2.2, 3, 3.9,
      ],
    },
  },
  {
    subcategory: 'Limpeza',
    ncm: '96039000',
    description: 'Cerdas firmes e cabo de madeira, para a limpeza da casa e da obra.',
    lines: {
      'Vassoura {de Nylon|de Pelo|de Piaçava|Gari 40cm|Gari 60cm} com Cabo': [8.5, 11, 12, 18, 26],
    },
  },
  {
    subcategory: 'Limpeza',
    ncm: '39249000',
    description: 'Plástico reforçado com alça de metal, para água, massa e entulho.',
    lines: {
      'Balde Plástico {8|10|12|15|20}L {Preto|Laranja*1.3|Azul*1.3}': [4.6, 12],
    },
  },
  {
    subcategory: 'Pilhas',
    ncm: '85061019',
    description: 'Pilha alcalina de longa duração. Descarte em um ponto de coleta.',
    unit: 'pct',
    lines: {
      'Pilha Alcalina {AA|AAA} {2|4*1.8|8*3.3|16*6} Unidades': [4.8],
      'Pilha Alcalina {C|D} 2 Unidades': [13, 18],
    },
  },
];
