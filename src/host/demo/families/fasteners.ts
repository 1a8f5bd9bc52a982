import type { Family } from '../family.ts';

const inchSizes = '{3/16|1/4|5/16|3/8|7/16|1/2|5/8|3/4}"';
const metricSizes = '{M4|M5|M6|M8|M10|M12|M14|M16}';
const finishes = '{Bicromatizado|Zincado|Inox*3.4}';

export const fasteners: Family[] = [
  {
    subcategory: 'Parafusos',
    ncm: '73181200',
    description: 'Ponta fina e fenda Phillips, para madeira, MDF ou bucha de nylon.',
    unit: 'cx',
    lines: {
      [`Parafuso Chipboard 3x{12|16|20|25|30}mm {Cabeça Chata|Cabeça Panela*1.1} ${finishes} 100 Peças`]:
        [2.6, 4.3],
      [`Parafuso Chipboard 3,5x{14|16|20|25|30|35|40}mm {Cabeça Chata|Cabeça Panela*1.1} ${finishes} 100 Peças`]:
        [3.2, 6.6],
      [`Parafuso Chipboard 4x{16|20|25|30|35|40|45|50|60}mm {Cabeça Chata|Cabeça Panela*1.1} ${finishes} 100 Peças`]:
        [4.1, 11],
      [`Parafuso Chipboard 4,5x{25|30|35|40|45|50|60|70}mm Cabeça Chata ${finishes} 100 Peças`]: [
        6.4, 16,
      ],
      [`Parafuso Chipboard 5x{30|40|50|60|70|80|90|100}mm Cabeça Chata ${finishes} 100 Peças`]: [
        8.8, 28,
      ],
      [`Parafuso Chipboard 6x{40|50|60|70|80|90|100|120}mm Cabeça Chata ${finishes} 100 Peças`]: [
        16, 46,
      ],
    },
  },
  {
    subcategory: 'Parafusos',
    ncm: '73181400',
    description: 'Abre a própria rosca em chapa metálica, perfil de drywall e plástico.',
    unit: 'cx',
    lines: {
      'Parafuso Autoatarraxante 3,5x{9,5|13|16|19|25|32}mm {Cabeça Chata|Cabeça Panela} {Zincado|Inox*3.2} 100 Peças':
        [3.6, 7.6],
      'Parafuso Autoatarraxante 4,2x{13|16|19|25|32|38|50}mm {Cabeça Chata|Cabeça Panela} {Zincado|Inox*3.2} 100 Peças':
        [5.2, 14],
      'Parafuso Autoatarraxante 4,8x{16|19|25|32|38|50|60}mm {Cabeça Chata|Cabeça Panela} {Zincado|Inox*3.2} 100 Peças':
        [7.8, 21],
      'Parafuso para Drywall 3,5x{25|35|45}mm {Ponta Agulha|Ponta Broca*1.35} 100 Peças': [
        3.9, 7.2,
      ],
    },
  },
  {
    subcategory: 'Parafusos',
    ncm: '73181500',
    description: 'Para estruturas, portões e máquinas. Porca e arruela são vendidas à parte.',
    lines: {
      'Parafuso Sextavado 1/4x{1/2|3/4|1|1.1/4|1.1/2|2|2.1/2|3|4}" {Zincado|Polido*0.85|Inox*3.6}':
        [0.16, 0.72],
      'Parafuso Sextavado 5/16x{3/4|1|1.1/4|1.1/2|2|2.1/2|3|3.1/2|4}" {Zincado|Polido*0.85|Inox*3.6}':
        [0.32, 1.15],
      'Parafuso Sextavado 3/8x{3/4|1|1.1/4|1.1/2|2|2.1/2|3|4|5}" {Zincado|Polido*0.85|Inox*3.6}': [
        0.48, 2.1,
      ],
      'Parafuso Sextavado 1/2x{1|1.1/2|2|2.1/2|3|4|5|6}" {Zincado|Polido*0.85|Inox*3.6}': [
        1.2, 4.6,
      ],
      'Parafuso Sextavado M6x{12|16|20|25|30|40|50|60}mm {Zincado|Inox*3.6}': [0.15, 0.46],
      'Parafuso Sextavado M8x{16|20|25|30|40|50|60|80}mm {Zincado|Inox*3.6}': [0.32, 1.05],
      'Parafuso Sextavado M10x{20|25|30|40|50|60|80|100}mm {Zincado|Inox*3.6}': [0.62, 2],
      'Parafuso Sextavado M12x{30|40|50|60|80|100|120}mm {Zincado|Inox*3.6}': [1.2, 3.5],
    },
  },
  {
    subcategory: 'Parafusos',
    ncm: '73181100',
    description: 'Rosca soberba para fixações pesadas em madeira ou com bucha.',
    lines: {
      'Parafuso Sextavado Rosca Soberba {1/4|5/16|3/8}" x {40|50*1.15|60*1.3|70*1.5|80*1.7|100*2.1|120*2.5}mm':
        [0.26, 0.44, 0.68],
    },
  },
  {
    subcategory: 'Parafusos',
    ncm: '73181500',
    description: 'Rosca métrica, para usar com porca em chapas, móveis e equipamentos.',
    unit: 'pct',
    lines: {
      'Parafuso Máquina {M3|M4|M5|M6}x{10|16*1.2|20*1.35|25*1.55|30*1.75|40*2.2|50*2.7}mm {Cabeça Chata|Cabeça Panela} {Zincado|Inox*3.4} 20 Peças':
        [0.8, 1.1, 1.7, 2.6],
    },
  },
  {
    subcategory: 'Parafusos',
    ncm: '73181500',
    description: 'Cabeça abaulada e pescoço quadrado, que trava na madeira. Acompanha porca.',
    lines: {
      'Parafuso Francês {1/4|5/16|3/8|1/2}x{1.1/2|2*1.15|2.1/2*1.35|3*1.55|3.1/2*1.75|4*2|5*2.5|6*3}" Zincado':
        [0.38, 0.62, 0.92, 2],
    },
  },
  {
    subcategory: 'Parafusos',
    ncm: '73181400',
    description:
      'Fura e fixa telhas em estrutura metálica de uma só vez. Vem com arruela de vedação.',
    unit: 'cx',
    lines: {
      'Parafuso Sextavado Autobrocante 12x{3/4|1|1.1/2|2|2.1/2|3|4}" {100|50*0.54} Peças': [17, 58],
    },
  },
  {
    subcategory: 'Porcas e Arruelas',
    ncm: '73181600',
    description: 'Para parafusos e barras roscadas da mesma medida e do mesmo tipo de rosca.',
    unit: 'pct',
    lines: {
      [`Porca Sextavada ${inchSizes} {Zincada|Polida*0.85|Inox*3.8} 10 Peças`]: [0.6, 2.4, 16],
      [`Porca Sextavada ${metricSizes} {Zincada|Inox*3.8} 10 Peças`]: [0.45, 2, 9.5],
      [`Porca Autotravante ${inchSizes} {Zincada|Inox*3.5} 10 Peças`]: [1, 3.7, 23],
      [`Porca Autotravante ${metricSizes} {Zincada|Inox*3.5} 10 Peças`]: [0.8, 3.2, 15],
    },
  },
  {
    subcategory: 'Porcas e Arruelas',
    ncm: '73182200',
    description: 'Distribui o aperto do parafuso e protege a superfície.',
    unit: 'pct',
    lines: {
      [`Arruela Lisa ${inchSizes} {Zincada|Inox*3.4} 10 Peças`]: [0.4, 8],
      [`Arruela Lisa ${metricSizes} {Zincada|Inox*3.4} 10 Peças`]: [0.3, 5],
      'Arruela de Aba Larga {3/16|1/4|5/16|3/8|1/2}" {Zincada|Inox*3.4} 10 Peças': [0.9, 5.8],
    },
  },
  {
    subcategory: 'Barras Roscadas',
    ncm: '73181900',
    description: 'Barra de 1 metro, com rosca em todo o comprimento, para cortar na medida.',
    unit: 'barra',
    lines: {
      [`Barra Roscada ${inchSizes} 1m {Zincada|Polida*0.88|Inox*4.2}`]: [
        2.4, 3.1, 5, 7.2, 10.5, 13.5, 23, 35,
      ],
      [`Barra Roscada ${metricSizes} 1m {Zincada|Inox*4.2}`]: [2.2, 24],
    },
  },
  {
    subcategory: 'Pregos',
    ncm: '73170090',
    description: 'Prego de aço vendido a peso, para carpintaria, fôrmas e telhados.',
    unit: 'kg',
    lines: {
      'Prego {10x10|12x12|13x15|14x18|15x15|15x18|16x21|17x21|17x27|18x27|18x30|19x36|20x42|22x48} com Cabeça {Polido|Galvanizado*1.45}':
        [19, 13, 11, 10.6, 11.2],
      'Prego {10x10|12x12|13x15|14x18|15x15|16x21|17x21} sem Cabeça Polido': [20, 12.5],
      'Prego {17x27|18x27|18x30} Cabeça Dupla Polido': [14],
    },
  },
  {
    subcategory: 'Buchas',
    ncm: '39269090',
    description: 'Bucha de nylon. Fure com broca do mesmo diâmetro.',
    unit: 'pct',
    lines: {
      'Bucha de Nylon {5|6|7|8|10|12}mm {sem Anel|com Anel*1.15} {100|20*0.26} Peças': [
        2.6, 3.2, 4.8, 5.9, 11.5, 19,
      ],
      'Bucha {para Tijolo Oco|para Drywall*1.7} {6|8*1.5|10*2.3}mm 50 Peças': [5.5],
    },
  },
  {
    subcategory: 'Rebites',
    ncm: '83082000',
    description: 'Rebite de alumínio para unir chapas e perfis com rebitador.',
    unit: 'cx',
    lines: {
      'Rebite de Repuxo {3,2|4|4,8}x{6|8*1.06|10*1.12|12*1.2|16*1.4|19*1.6}mm {Natural|Preto*1.4|Branco*1.4} 100 Peças':
        [3.9, 5.6, 8],
    },
  },
  {
    subcategory: 'Ganchos',
    ncm: '73181300',
    description: 'Gancho de aço com rosca, para madeira ou bucha de nylon.',
    unit: 'pct',
    lines: {
      'Gancho com Rosca para Bucha {5|6|8|10|12}mm {Zincado|Latonado*1.3|Branco*1.4} 10 Peças': [
        1.8, 12,
      ],
    },
  },
];
