import { anyOf, type Family } from '../family.ts';

const floorColours = anyOf([
  'Branco',
  'Bege',
  'Cinza',
  'Grafite',
  'Mármore Carrara',
  'Travertino',
  'Cimento Claro',
  'Cimento Escuro',
  'Areia',
  'Pedra Mineira',
]);
const groutColours = anyOf([
  'Branco',
  'Gelo',
  'Bege',
  'Palha',
  'Areia',
  'Caramelo',
  'Marrom Café',
  'Cinza Platina',
  'Cinza Ártico',
  'Grafite',
  'Preto',
  'Corda',
]);

export const materials: Family[] = [
  {
    subcategory: 'Cimento e Cal',
    ncm: '25232910',
    description:
      'Para concreto, assentamento, reboco e contrapiso. Guarde em local seco, longe do chão.',
    unit: 'sc',
    fixedMarginPercent: 15,
    lines: {
      'Cimento {CP II-F-32|CP II-E-32|CP II-Z-32|CP III-40|CP IV-32|CP V-ARI} 50kg': [
        31, 31.8, 32.6, 33.5, 30.2, 39,
      ],
      'Cimento CP II-F-32 25kg': [18],
    },
  },
  {
    subcategory: 'Cimento e Cal',
    ncm: '25222000',
    description: 'Dá liga e facilita o trabalho com a argamassa de assentamento e de reboco.',
    unit: 'sc',
    fixedMarginPercent: 25,
    lines: {
      'Cal Hidratada {CH-III|CH-I} 20kg': [13, 17],
    },
  },
  {
    subcategory: 'Cimento e Cal',
    ncm: '25202090',
    description: 'Gesso em pó de secagem rápida para revestimento e reparos em áreas internas.',
    unit: 'sc',
    lines: {
      'Gesso em Pó {1|5|20|40}kg': [2.6, 9, 18, 29],
    },
  },
  {
    subcategory: 'Argamassas e Rejuntes',
    ncm: '32149000',
    description:
      'Mistura pronta: basta juntar água. Confira na embalagem o uso indicado e o rendimento.',
    unit: 'sc',
    fixedMarginPercent: 30,
    lines: {
      'Argamassa Colante {AC-I|AC-II|AC-III} Cinza 20kg': [11, 20, 29],
      'Argamassa Colante {AC-III|para Porcelanato|Piso sobre Piso|para Pastilhas} Branca 20kg': [
        37, 33, 36, 42,
      ],
      'Argamassa {para Reboco|para Contrapiso|Multiuso|Estrutural|Autonivelante} 20kg': [
        12, 12.5, 14, 24, 48,
      ],
    },
  },
  {
    subcategory: 'Argamassas e Rejuntes',
    ncm: '32149000',
    description: 'Para juntas de pisos e revestimentos, com acabamento liso e resistente ao mofo.',
    unit: 'pct',
    lines: {
      [`Rejunte {Cimentício|para Porcelanato|Acrílico|Epóxi} ${groutColours} 1kg`]: [
        3.9, 8.5, 23, 52,
      ],
      [`Rejunte {Cimentício|para Porcelanato} ${groutColours} 5kg`]: [16, 35],
    },
  },
  {
    subcategory: 'Areia e Pedra',
    ncm: '25051000',
    description:
      'Areia lavada a granel. A fina serve ao reboco, a média ao assentamento e a grossa ao concreto.',
    unit: 'm³',
    fixedMarginPercent: 30,
    lines: {
      'Areia {Fina|Média|Grossa} Lavada': [112, 105, 108],
    },
  },
  {
    subcategory: 'Areia e Pedra',
    ncm: '25171000',
    description: 'Pedra britada a granel para concreto, drenagem e base de pisos.',
    unit: 'm³',
    fixedMarginPercent: 30,
    lines: {
      'Pedra Britada {Nº 0|Nº 1|Nº 2|Nº 3}': [118, 108, 106, 102],
    },
  },
  {
    subcategory: 'Areia e Pedra',
    ncm: '25051000',
    description: 'Areia ensacada para pequenos reparos, sem sujeira nem sobra.',
    unit: 'sc',
    fixedMarginPercent: 45,
    lines: {
      'Areia {Fina|Média|Grossa} Ensacada 20kg': [3.9, 3.6, 3.7],
    },
  },
  {
    subcategory: 'Tijolos e Blocos',
    ncm: '69041000',
    description: 'Cerâmica queimada para paredes e muros. O preço é de mil peças.',
    unit: 'milheiro',
    fixedMarginPercent: 22,
    lines: {
      'Tijolo Cerâmico {6 Furos 9x14x19|6 Furos 9x14x24|8 Furos 9x19x19|8 Furos 9x19x29|9 Furos 14x19x29}cm':
        [590, 720, 760, 1120, 1590],
      'Tijolo Maciço {Comum|Aparente} 5x10x20cm': [520, 940],
    },
  },
  {
    subcategory: 'Tijolos e Blocos',
    ncm: '68101100',
    description: 'Bloco de concreto vibroprensado, de medidas regulares, que poupa argamassa.',
    fixedMarginPercent: 25,
    lines: {
      'Bloco de Concreto {de Vedação|Estrutural} {9|14*1.25|19*1.6}x19x39cm': [2.5, 3.2],
    },
  },
  {
    subcategory: 'Aço',
    ncm: '72142000',
    description: 'Aço nervurado para armar vigas, pilares, lajes e fundações. Barra de 12 metros.',
    unit: 'barra',
    fixedMarginPercent: 20,
    lines: {
      'Vergalhão CA-50 {6,3|8|10|12,5|16|20}mm 12m': [20, 31, 46, 69, 113, 177],
      'Vergalhão CA-60 {4,2|5}mm 12m': [9.4, 13.2],
    },
  },
  {
    subcategory: 'Aço',
    ncm: '73066100',
    description: 'Tubo de aço para portões, grades e estruturas leves. Barra de 6 metros.',
    unit: 'barra',
    lines: {
      'Metalon {15x15|20x20|30x20|25x25|30x30|40x20|50x30|40x40|50x50|80x40}mm {Chapa 20|Chapa 18*1.3} {Preto|Galvanizado*1.18} 6m':
        [21, 28, 35, 35, 42, 42, 56, 56, 70, 85],
    },
  },
  {
    subcategory: 'Telhas',
    ncm: '69051000',
    description:
      'Telha de barro queimado, fresca e durável. Confira a inclinação mínima do modelo.',
    fixedMarginPercent: 28,
    lines: {
      'Telha Cerâmica {Romana|Portuguesa|Americana|Colonial|Francesa} {Natural|Resinada*1.2|Esmaltada*1.9}':
        [1.6, 1.75, 2, 1.2, 2.2],
    },
  },
  {
    subcategory: 'Telhas',
    ncm: '68118200',
    description: 'Telha ondulada sem amianto, que cobre grandes áreas com pouca estrutura.',
    fixedMarginPercent: 25,
    lines: {
      'Telha de Fibrocimento {1,22|1,53|1,83|2,13|2,44|3,05|3,66}x1,10m {5mm|6mm*1.22|8mm*1.7}': [
        23, 29, 34, 40, 45, 57, 68,
      ],
    },
  },
  {
    subcategory: 'Pisos e Revestimentos',
    ncm: '69072200',
    description:
      'Cerâmica esmaltada, fácil de limpar. Compre 10% a mais para recortes e reposição.',
    unit: 'cx',
    lines: {
      [`Piso Cerâmico {Brilhante|Acetinado|Antiderrapante} 45x45cm ${floorColours} Caixa 2,03m²`]: [
        33, 35, 38,
      ],
      [`Piso Cerâmico {Brilhante|Acetinado|Antiderrapante} 60x60cm ${floorColours} Caixa 2,52m²`]: [
        51, 54, 58,
      ],
      'Revestimento de Parede {Brilhante|Acetinado} 32x57cm {Branco|Bege|Cinza|Mármore Carrara*1.1|Travertino*1.1} Caixa 2,01m²':
        [34, 37],
      'Revestimento Metrô 10x20cm {Branco|Preto|Cinza|Verde|Azul|Rosa} Caixa 1m²': [39, 46],
    },
  },
  {
    subcategory: 'Pisos e Revestimentos',
    ncm: '69072100',
    description:
      'Porcelanato retificado, de junta fina e baixa absorção. Assente com argamassa própria.',
    unit: 'cx',
    lines: {
      [`Porcelanato {Acetinado|Polido|Externo} 60x60cm ${floorColours} Caixa 2,16m²`]: [
        98, 124, 104,
      ],
      [`Porcelanato {Acetinado|Polido} 90x90cm ${floorColours} Caixa 2,43m²`]: [158, 196],
      'Porcelanato Amadeirado 20x120cm {Carvalho|Cedro|Ipê|Nogueira|Freijó} Caixa 1,44m²': [88, 96],
    },
  },
  {
    subcategory: 'Pisos e Revestimentos',
    ncm: '69072300',
    description: 'Peças pequenas em placas teladas, para fachadas, piscinas e detalhes de parede.',
    unit: 'cx',
    lines: {
      'Pastilha Cerâmica {5x5|10x10}cm {Branca|Preta|Cinza|Bege|Azul Piscina|Azul Cobalto|Verde|Vermelha|Amarela} Caixa 1,5m²':
        [84, 49],
    },
  },
  {
    subcategory: 'Madeiras',
    ncm: '44071100',
    description: 'Madeira de reflorestamento serrada, para fôrmas, escoras e serviços gerais.',
    lines: {
      'Tábua de Pinus {15|20|25|30}cm x 3m': [12, 16, 21, 26],
      'Sarrafo de Pinus {5|7|10}cm x 3m': [3.9, 5.6, 7.8],
      'Caibro de Pinus {5x5|5x7|7x7}cm {3m|4m*1.35}': [12, 23],
    },
  },
  {
    subcategory: 'Madeiras',
    ncm: '44123900',
    description: 'Chapa de 2,20 x 1,10 m para fôrmas de concreto, tapumes e marcenaria.',
    lines: {
      'Compensado {6|10|12|15|18|20}mm {Resinado|Plastificado*1.6|Naval*2.2}': [31, 92],
    },
  },
  {
    subcategory: 'Portas e Janelas',
    ncm: '44182900',
    description:
      'Folha de porta para ambientes internos. Batente e ferragens são vendidos à parte.',
    lines: {
      'Porta de Madeira {Lisa|Frisada|Semissólida|Maciça} {60|70*1.03|80*1.06|90*1.2}x210cm': [
        89, 128, 185, 430,
      ],
    },
  },
  {
    subcategory: 'Portas e Janelas',
    ncm: '76101000',
    description: 'Janela de alumínio com vidros e fecho, pronta para instalar.',
    lines: {
      'Janela de Correr de Alumínio {100x100|100x120|100x150|120x120|120x150|120x200}cm {Branca|Preta*1.12|Natural*0.92}':
        [195, 410],
    },
  },
  {
    subcategory: 'Impermeabilização',
    ncm: '68071000',
    description:
      'Manta autoadesiva para vedar telhas, calhas e rufos. Aplique em superfície limpa e seca.',
    unit: 'rl',
    lines: {
      'Manta Asfáltica Aluminizada {10|15|20|30|45|90}cm x 10m': [17, 25, 33, 49, 72, 139],
    },
  },
  {
    subcategory: 'Impermeabilização',
    ncm: '38244000',
    description: 'Protege contra umidade e infiltração. Siga o consumo indicado na embalagem.',
    lines: {
      'Impermeabilizante {para Argamassa|Asfáltico|Acrílico para Laje} {3,6L|18L*3.9}': [
        23, 44, 59,
      ],
    },
  },
];
