import type { Family } from '../family.ts';

const finishes = '{Cromada|Preta*1.12|Escovada*1.2|Oxidada*1.05}';

export const hardware: Family[] = [
  {
    subcategory: 'Fechaduras e Cadeados',
    ncm: '83014000',
    description: 'Fechadura de embutir completa, com maçanetas, chaves e parafusos.',
    lines: {
      [`Fechadura {Externa|Interna|de Banheiro} {com Roseta|com Espelho*0.88} ${finishes}`]: [
        54, 42, 41,
      ],
    },
  },
  {
    subcategory: 'Fechaduras e Cadeados',
    ncm: '83011000',
    description: 'Corpo de latão maciço e haste de aço temperado. Acompanha duas chaves.',
    lines: {
      'Cadeado de Latão {20|25|30|35|40|45|50|60|70}mm': [10, 12, 15, 19, 23, 28, 34, 54, 76],
      'Cadeado de Latão Haste Longa {25|30|35|40|50}mm': [16, 43],
    },
  },
  {
    subcategory: 'Fechaduras e Cadeados',
    ncm: '83024100',
    description: 'Tranca de sobrepor para portas, janelas e portões, com parafusos.',
    lines: {
      'Ferrolho {2|3|4|5|6|8}" {Chato|Redondo*1.2|com Porta-Cadeado*1.5} {Zincado|Preto*1.1|Latonado*1.25}':
        [2.6, 12],
    },
  },
  {
    subcategory: 'Portas e Móveis',
    ncm: '83021000',
    description: 'Cartela com três dobradiças e parafusos, para portas e janelas de madeira.',
    unit: 'pct',
    lines: {
      [`Dobradiça {2|2.1/2|3|3.1/2|4}" ${finishes} 3 Peças`]: [5, 21],
      [`Dobradiça com Rolamento {3|3.1/2|4}" ${finishes} 3 Peças`]: [24, 42],
    },
  },
  {
    subcategory: 'Portas e Móveis',
    ncm: '83024200',
    description: 'Puxador para portas e gavetas de móveis. A medida é a distância entre os furos.',
    lines: {
      'Puxador Alça {96|128|160|192|256|320}mm {Cromado|Preto|Escovado*1.1|Dourado*1.35}': [
        4.2, 14,
      ],
    },
  },
  {
    subcategory: 'Portas e Móveis',
    ncm: '83022000',
    description: 'Rodízio com chapa de fixação, para móveis, bancadas e carrinhos.',
    lines: {
      'Rodízio {35|50|75|100|125}mm {de Borracha|de Nylon*0.85|de Gel*1.3} {Fixo*0.8|Giratório|Giratório com Freio*1.25}':
        [4, 29],
    },
  },
  {
    subcategory: 'Suportes',
    ncm: '83025000',
    description: 'Suporte de aço pintado para prateleiras. Use ao menos dois por peça.',
    lines: {
      'Mão Francesa {15|20|25|30|40|50}cm {Leve|Reforçada*2} {Branca|Preta|Cinza}': [2.7, 11],
    },
  },
  {
    subcategory: 'Suportes',
    ncm: '73269090',
    description: 'Abraçadeira de aço zincado para prender tubos e eletrodutos.',
    lines: {
      'Abraçadeira Tipo U {1/2|3/4|1|1.1/4|1.1/2|2|2.1/2|3|4}"': [0.3, 2.2],
    },
  },
  {
    subcategory: 'Correntes, Arames e Telas',
    ncm: '73158200',
    description: 'Corrente de elos soldados, cortada na medida. Não serve para içar cargas.',
    unit: 'm',
    lines: {
      'Corrente {2,4|3|4|5|6|8|9,5}mm {Galvanizada|Polida*0.85}': [2.8, 4, 6.8, 10.5, 15, 26, 38],
    },
  },
  {
    subcategory: 'Correntes, Arames e Telas',
    ncm: '72172090',
    description: 'Arame de aço zincado, vendido a peso, para cercas, varais e amarrações.',
    unit: 'kg',
    lines: {
      'Arame Galvanizado Nº {10|12|14|16|18|20|22}': [13, 23],
    },
  },
  {
    subcategory: 'Correntes, Arames e Telas',
    ncm: '72171090',
    description: 'Arame macio, vendido a peso, para amarrar ferragens e fôrmas.',
    unit: 'kg',
    lines: {
      'Arame Recozido Nº {12|14|16|18}': [10, 12],
    },
  },
  {
    subcategory: 'Correntes, Arames e Telas',
    ncm: '73144100',
    description: 'Tela de arame galvanizado, vendida por metro de comprimento.',
    unit: 'm',
    lines: {
      'Tela {para Galinheiro|para Pinteiro|para Viveiro|de Alambrado} Altura {1,00|1,20*1.2|1,50*1.5|1,80*1.8}m':
        [3.6, 5.8, 9.5, 14],
    },
  },
];
