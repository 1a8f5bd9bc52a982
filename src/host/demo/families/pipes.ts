import type { Family } from '../family.ts';

const weldSizes = '{20|25|32|40|50|60|75|85|110}mm';
const threadSizes = '{1/2|3/4|1|1.1/4|1.1/2|2}"';
const ironSizes = '{1/2|3/4|1|1.1/4|1.1/2|2|2.1/2|3}"';
const sewerSizes = '{40|50|75|100|150}mm';
const copperSizes = '{15|22|28|35|42|54}mm';
const pprSizes = '{20|25|32|40|50|63}mm';

export const pipes: Family[] = [
  {
    subcategory: 'Água Fria',
    ncm: '39172300',
    description: 'Tubo de PVC marrom para água fria, unido com adesivo plástico.',
    unit: 'barra',
    brands: ['Amanco'],
    lines: {
      [`Tubo Soldável ${weldSizes} {6m|3m*0.53}`]: [13, 16, 35, 52, 61, 98, 158, 198, 320],
    },
  },
  {
    subcategory: 'Água Fria',
    ncm: '39174090',
    description: 'Conexão de PVC marrom para água fria. Lixe, limpe e una com adesivo plástico.',
    brands: ['Amanco', null],
    lines: {
      [`Joelho 90° Soldável ${weldSizes}`]: [0.45, 0.55, 1.7, 3.9, 4.3, 17, 58, 72, 150],
      [`Joelho 45° Soldável ${weldSizes}`]: [0.8, 1.1, 3, 4.6, 5.5, 19, 46, 55, 140],
      'Curva {90°|45°*0.8} Soldável {20|25*1.3|32*2.9|40*5|50*6|60*14}mm': [1.9],
      [`Tê Soldável ${weldSizes}`]: [0.75, 0.9, 2.9, 6.5, 7, 21, 42, 62, 118],
      'Tê de Redução Soldável {25x20|32x25|40x25|40x32|50x25|50x32|50x40}mm': [2.4, 5.5, 11],
      [`Luva Soldável ${weldSizes}`]: [0.5, 0.58, 1.5, 3, 3.3, 9.5, 14, 32, 54],
      'Luva de Correr Soldável {20|25|32|40|50|60}mm': [6.2, 8, 15, 21, 23, 32],
      'Luva de Redução Soldável {25x20|32x25|40x32|50x25|60x50}mm': [0.95, 8.5],
      [`Cap Soldável ${weldSizes}`]: [0.7, 0.8, 1.4, 2.8, 4.8, 7.5, 14, 32, 52],
      [`União Soldável ${weldSizes}`]: [4.6, 5.4, 9.5, 18, 20, 48, 105, 150, 280],
      'Bucha de Redução Soldável {25x20|32x25|40x32|50x25|50x32|50x40|60x50|75x60|85x75}mm': [
        0.4, 2.7, 11,
      ],
      'Adaptador Soldável Curto {20mm x 1/2|25mm x 3/4|32mm x 1|40mm x 1.1/4|50mm x 1.1/2|60mm x 2|75mm x 2.1/2|85mm x 3}"':
        [0.5, 0.6, 1.4, 2.9, 3.4, 8.5, 14, 22],
      'Joelho 90° Soldável com Rosca {20mm x 1/2|25mm x 1/2|25mm x 3/4|32mm x 3/4}"': [
        1.3, 1.6, 2.3, 7.5,
      ],
      'Luva Soldável com Rosca {20mm x 1/2|25mm x 1/2|25mm x 3/4|32mm x 1}"': [1, 1.3, 1.4, 3.8],
      'Tê Soldável com Rosca {20mm x 1/2|25mm x 1/2|25mm x 3/4|32mm x 3/4}"': [2.3, 6.8],
    },
  },
  {
    subcategory: 'Roscáveis',
    ncm: '39174090',
    description: 'Conexão de PVC branco com rosca, para água fria. Vede com fita veda-rosca.',
    brands: ['Amanco', null],
    lines: {
      [`Joelho 90° Roscável ${threadSizes}`]: [1.5, 2.2, 3.8, 10, 12, 22],
      [`Joelho 45° Roscável ${threadSizes}`]: [3.1, 24],
      [`Tê Roscável ${threadSizes}`]: [2, 2.8, 7, 15, 18, 29],
      [`Luva Roscável ${threadSizes}`]: [1, 11],
      [`Niple Roscável ${threadSizes}`]: [0.75, 9.5],
      [`Cap Roscável ${threadSizes}`]: [1.1, 9.8],
      [`União Roscável ${threadSizes}`]: [5, 46],
    },
  },
  {
    subcategory: 'Esgoto',
    ncm: '39172300',
    description: 'Tubo de PVC branco, série normal, para esgoto e ventilação predial.',
    unit: 'barra',
    brands: ['Amanco'],
    lines: {
      [`Tubo de Esgoto ${sewerSizes} {6m|3m*0.53}`]: [26, 42, 62, 68, 175],
    },
  },
  {
    subcategory: 'Esgoto',
    ncm: '39174090',
    description: 'Conexão de PVC branco, série normal, para esgoto predial.',
    brands: ['Amanco', null],
    lines: {
      [`Joelho 90° Esgoto ${sewerSizes}`]: [1.2, 2, 4.6, 5.6, 36],
      [`Joelho 45° Esgoto ${sewerSizes}`]: [1.4, 2.4, 5.4, 5.9, 39],
      'Curva 90° Curta Esgoto {40|50|75|100}mm': [3.2, 8, 15, 17],
      'Curva 90° Longa Esgoto {40|50|75|100}mm': [4.4, 9, 27, 38],
      'Tê Esgoto {40x40|50x50|75x50|75x75|100x50|100x75|100x100|150x100|150x150}mm': [
        2.4, 5, 9, 10, 10.5, 11, 11.5, 38, 46,
      ],
      'Junção Simples Esgoto {40x40|50x50|75x50|75x75|100x50|100x75|100x100|150x100}mm': [
        2.8, 6.5, 10, 13, 13.5, 17, 17.5, 48,
      ],
      [`Luva Simples Esgoto ${sewerSizes}`]: [1, 2, 3.8, 4.4, 22],
      [`Luva de Correr Esgoto ${sewerSizes}`]: [5.5, 42],
      [`Cap Esgoto ${sewerSizes}`]: [1.4, 2.6, 4.6, 6.2, 30],
    },
  },
  {
    subcategory: 'Esgoto',
    ncm: '40169300',
    description: 'Anel de borracha para a junta elástica de tubos e conexões de esgoto.',
    brands: ['Amanco'],
    lines: {
      [`Anel de Vedação para Esgoto ${sewerSizes}`]: [0.8, 1, 1.4, 1.8, 6.5],
    },
  },
  {
    subcategory: 'Galvanizados',
    ncm: '73071910',
    description: 'Conexão de ferro maleável galvanizado, com rosca BSP, para água e ar comprimido.',
    lines: {
      [`Cotovelo 90° Galvanizado ${ironSizes}`]: [5.2, 7.8, 12, 19, 27, 41, 78, 112],
      [`Cotovelo 45° Galvanizado ${ironSizes}`]: [7, 128],
      [`Tê Galvanizado ${ironSizes}`]: [6.9, 145],
      [`Luva Galvanizada ${ironSizes}`]: [4.4, 82],
      [`Niple Duplo Galvanizado ${ironSizes}`]: [3.6, 68],
      [`União Galvanizada ${ironSizes}`]: [18, 230],
      [`Tampão Galvanizado ${ironSizes}`]: [3.7, 62],
      'Luva de Redução Galvanizada {3/4x1/2|1x1/2|1x3/4|1.1/4x1|1.1/2x1|2x1|2x1.1/2}"': [6, 31],
    },
  },
  {
    subcategory: 'Água Quente',
    ncm: '39172200',
    description: 'Tubo verde de polipropileno para água quente, unido por termofusão.',
    unit: 'barra',
    brands: ['Amanco'],
    lines: {
      [`Tubo PPR ${pprSizes} {PN 12*0.8|PN 20|PN 25*1.2} 3m`]: [15, 138],
    },
  },
  {
    subcategory: 'Água Quente',
    ncm: '39174090',
    description: 'Conexão verde de polipropileno para água quente, unida por termofusão.',
    brands: ['Amanco', null],
    lines: {
      'Joelho {90°|45°*1.1} PPR {20|25*1.4|32*2.4|40*5.5|50*9|63*16}mm': [1.3],
      [`Tê PPR ${pprSizes}`]: [1.8, 31],
      [`Luva PPR ${pprSizes}`]: [1, 16],
      [`Cap PPR ${pprSizes}`]: [1.2, 17],
      [`União PPR ${pprSizes}`]: [9, 88],
    },
  },
  {
    subcategory: 'Água Quente',
    ncm: '74111010',
    description: 'Tubo rígido classe E, para água quente e fria.',
    unit: 'barra',
    lines: {
      [`Tubo de Cobre ${copperSizes} {2,5m|5m*1.95}`]: [62, 105, 135, 198, 265, 385],
    },
  },
  {
    subcategory: 'Água Quente',
    ncm: '74121000',
    description: 'Conexão de cobre para soldar com estanho, em redes de água quente e fria.',
    lines: {
      [`Cotovelo 90° de Cobre ${copperSizes}`]: [3.6, 78],
      [`Cotovelo 45° de Cobre ${copperSizes}`]: [4.2, 84],
      [`Tê de Cobre ${copperSizes}`]: [5, 115],
      [`Luva de Cobre ${copperSizes}`]: [2.3, 42],
      [`Tampão de Cobre ${copperSizes}`]: [2.9, 46],
    },
  },
];
