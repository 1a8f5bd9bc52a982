import type { Family } from '../family.ts';

export const stationery: Family[] = [
  {
    subcategory: 'Marcação',
    ncm: '96091000',
    description: 'Grafite resistente para riscar madeira, alvenaria e cerâmica.',
    lines: {
      'Lápis {de Carpinteiro|de Pedreiro|para Azulejo|Preto HB|Preto 2B}': [
        1.1, 1.2, 3.4, 0.5, 0.7,
      ],
    },
  },
  {
    subcategory: 'Marcação',
    ncm: '96082000',
    description: 'Tinta de secagem rápida que escreve em metal, plástico, madeira e vidro.',
    lines: {
      'Marcador {Permanente Ponta Fina|Permanente Ponta Chanfrada|Industrial} {Preto|Azul|Vermelho|Verde}':
        [2.4, 3, 10],
    },
  },
  {
    subcategory: 'Anotações',
    ncm: '48202000',
    description: 'Capa dura e espiral, para anotar medidas, compras e o dia a dia da obra.',
    lines: {
      'Caderno {Pequeno|Universitário} {Pautado|Quadriculado*1.15} {80|96*1.15|160*1.7|200*2} Folhas':
        [4.8, 8.5],
    },
  },
  {
    subcategory: 'Anotações',
    ncm: '39261000',
    description: 'Apoio firme com prendedor de metal, para plantas, listas e recibos.',
    lines: {
      'Prancheta Plástica {A5|A4|Ofício} {Cristal|Fumê|Azul}': [6.5, 9.5, 10.5],
    },
  },
  {
    subcategory: 'Fitas Adesivas',
    ncm: '39191010',
    description: 'Fita adesiva para fechar caixas e embalar volumes.',
    unit: 'rl',
    brands: ['3M', null],
    lines: {
      'Fita Adesiva para Embalagem 45mm x {45|100}m {Transparente|Marrom}': [3.8, 7.4],
    },
  },
  {
    subcategory: 'Fitas Adesivas',
    ncm: '39191090',
    description: 'Fixa sem furar, em superfície lisa, limpa e seca.',
    unit: 'rl',
    brands: ['3M'],
    lines: {
      'Fita Dupla Face {9|12|19|24}mm x {2|5*2.2|20*7}m': [7, 16],
    },
  },
];
