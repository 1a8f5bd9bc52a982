import { anyOf, type Family } from '../family.ts';

const wallColours = anyOf([
  'Branco Neve*0.94',
  'Branco Gelo',
  'Palha',
  'Areia',
  'Marfim',
  'Pérola',
  'Camurça',
  'Pêssego',
  'Algodão Egípcio',
  'Cinza Claro',
  'Cinza Urbano',
  'Concreto',
  'Azul Céu',
  'Azul Sereno',
  'Azul Profundo*1.12',
  'Verde Erva-Doce',
  'Verde Oliva*1.08',
  'Amarelo Canário*1.08',
  'Terracota*1.12',
  'Rosa Antigo',
  'Lilás',
  'Chocolate*1.12',
]);
const enamelColours = anyOf([
  'Branco',
  'Preto',
  'Gelo',
  'Platina',
  'Cinza Médio',
  'Marfim',
  'Areia',
  'Tabaco',
  'Marrom',
  'Vermelho*1.08',
  'Amarelo*1.08',
  'Laranja*1.08',
  'Azul Del Rey',
  'Azul França',
  'Verde Folha',
  'Verde Colonial',
]);
const floorColours = '{Cinza|Cinza Chumbo|Concreto|Vermelho|Verde|Azul|Amarelo|Branco|Preto}';
const woodTones = '{Incolor|Cedro|Imbuia|Mogno|Ipê|Nogueira}';

export const paint: Family[] = [
  {
    subcategory: 'Tintas para Parede',
    ncm: '32091010',
    description:
      'Tinta à base de água, de pouco cheiro. Aplique duas ou três demãos sobre a superfície preparada.',
    unit: 'lata',
    lines: {
      [`Tinta Acrílica {Econômica Fosca|Standard Fosca|Premium Fosca|Premium Acetinada|Premium Semibrilho} ${wallColours} 18L`]:
        [104, 185, 285, 350, 375],
      [`Tinta para Piso ${floorColours} 18L`]: [195],
      'Tinta Emborrachada {Branco Neve|Branco Gelo|Palha|Areia|Cinza Claro|Concreto|Terracota} 18L':
        [325],
    },
  },
  {
    subcategory: 'Tintas para Parede',
    ncm: '32091010',
    description:
      'Tinta à base de água, de pouco cheiro. Aplique duas ou três demãos sobre a superfície preparada.',
    unit: 'galão',
    lines: {
      [`Tinta Acrílica {Econômica Fosca|Standard Fosca|Premium Fosca|Premium Acetinada|Premium Semibrilho} ${wallColours} 3,6L`]:
        [29, 51, 76, 92, 98],
      [`Tinta para Piso ${floorColours} 3,6L`]: [52],
    },
  },
  {
    subcategory: 'Tintas para Parede',
    ncm: '32091010',
    description: 'Lata pequena para retoques, detalhes e testes de cor.',
    unit: 'lata',
    lines: {
      [`Tinta Acrílica {Premium Fosca|Premium Acetinada|Premium Semibrilho} ${wallColours} 900ml`]:
        [24, 29, 31],
    },
  },
  {
    subcategory: 'Esmaltes e Vernizes',
    ncm: '32081010',
    description: 'Protege e dá acabamento a madeira e metal. Aplique em local ventilado.',
    unit: 'galão',
    lines: {
      [`Esmalte Sintético {Brilhante|Acetinado} ${enamelColours} 3,6L`]: [78, 88],
      [`Verniz {Brilhante|Acetinado|Marítimo} ${woodTones} 3,6L`]: [72, 80, 94],
    },
  },
  {
    subcategory: 'Esmaltes e Vernizes',
    ncm: '32081010',
    description: 'Protege e dá acabamento a madeira e metal. Aplique em local ventilado.',
    unit: 'lata',
    lines: {
      [`Esmalte Sintético {Brilhante|Acetinado} ${enamelColours} 900ml`]: [24, 27],
      [`Esmalte Sintético Brilhante ${enamelColours} 225ml`]: [9.4],
      [`Verniz {Brilhante|Acetinado|Marítimo} ${woodTones} 900ml`]: [23, 25, 29],
    },
  },
  {
    subcategory: 'Esmaltes e Vernizes',
    ncm: '32091010',
    description: 'Esmalte de pouco cheiro e secagem rápida, para madeira e metal.',
    unit: 'galão',
    lines: {
      [`Esmalte Base Água {Brilhante|Acetinado} ${enamelColours} 3,6L`]: [98, 106],
    },
  },
  {
    subcategory: 'Sprays',
    ncm: '32082019',
    description:
      'Secagem rápida em metal, madeira e gesso. Inflamável: use longe do fogo, em local ventilado.',
    unit: 'lata',
    lines: {
      [`Tinta Spray {Brilhante|Fosca} ${enamelColours} 400ml`]: [12, 12.6],
      'Tinta Spray Metálica {Prata|Ouro|Cobre|Grafite|Cromado} 400ml': [17, 21],
    },
  },
  {
    subcategory: 'Massas e Texturas',
    ncm: '32141020',
    description:
      'Nivela a parede antes da pintura. A corrida é para dentro de casa; a acrílica vai também por fora.',
    lines: {
      'Massa {Corrida|Acrílica} {1,4|5,5*2.5|25*7}kg': [7, 12.5],
    },
  },
  {
    subcategory: 'Massas e Texturas',
    ncm: '32149000',
    description: 'Revestimento acrílico decorativo que disfarça imperfeições e repele a água.',
    lines: {
      'Textura {Lisa|Rústica} {Branco|Gelo|Palha|Areia|Camurça|Cinza|Concreto|Terracota} 25kg': [
        76, 84,
      ],
    },
  },
  {
    subcategory: 'Solventes',
    ncm: '38140090',
    description:
      'Para diluir tintas e limpar ferramentas. Inflamável: mantenha longe do fogo e de crianças.',
    lines: {
      '{Aguarrás|Thinner} {450ml|900ml*1.7|5L*8.2}': [7.2, 7.8],
    },
  },
  {
    subcategory: 'Rolos e Pincéis',
    ncm: '96034010',
    description:
      'Lave logo depois de usar. Lã é para tinta à base de água; espuma, para esmalte e verniz.',
    lines: {
      'Rolo de Lã {Antigota|Sintética*0.75|de Carneiro*1.5} {5*0.3|9*0.42|15*0.65|23}cm': [17],
      'Rolo de Espuma {5|9|15|23}cm': [2.2, 8.5],
    },
  },
  {
    subcategory: 'Rolos e Pincéis',
    ncm: '96034090',
    description: 'Cerdas firmes para recortes, cantos e acabamentos.',
    lines: {
      'Trincha {1/2|3/4|1|1.1/2|2|2.1/2|3|4}" {para Látex|para Esmalte*1.1|para Verniz*1.3}': [
        1.6, 11,
      ],
    },
  },
  {
    subcategory: 'Preparação',
    ncm: '82055900',
    description: 'Lâmina de aço flexível para aplicar massa e raspar tinta velha.',
    brands: ['Max', 'Durax'],
    lines: {
      'Espátula de Aço {4|6|8|10|12|15}cm': [3.8, 9.5],
    },
  },
  {
    subcategory: 'Preparação',
    ncm: '68052000',
    description: 'Folha de lixa. Quanto maior o número do grão, mais fino o acabamento.',
    brands: ['3M', null],
    lines: {
      'Lixa para Massa e Madeira Grão {50|60|80|100|120|150|180|220}': [1.2, 0.8, 0.75],
      "Lixa d'Água Grão {80|100|120|150|180|220|280|320|400|600|1200|2000}": [1.5, 1.3, 1.3, 2.6],
    },
  },
  {
    subcategory: 'Preparação',
    ncm: '68051000',
    description: 'Folha com costado de pano, para tirar ferrugem e preparar metais.',
    brands: ['3M', null],
    lines: {
      'Lixa para Ferro Grão {36|50|60|80|100|120|150|180|220}': [3, 2.3, 2.2],
    },
  },
  {
    subcategory: 'Preparação',
    ncm: '48114110',
    description: 'Protege rodapés, vidros e batentes durante a pintura.',
    unit: 'rl',
    brands: ['3M', null],
    lines: {
      'Fita Crepe {18|24|36|48}mm x 50m {Uso Geral|Pintura Profissional*1.8}': [3.9, 5.1, 7.6, 9.9],
    },
  },
];
