import type { Family } from '../family.ts';

const wireColours = '{Azul|Preto|Vermelho|Verde|Branco|Amarelo}';
const light = '{Branco Frio|Branco Neutro|Branco Quente}';
const amperes = '{6|10|16|20|25|32|40|50|63}A';

export const electrical: Family[] = [
  {
    subcategory: 'Fios e Cabos',
    ncm: '85444900',
    description: 'Condutor de cobre com isolação antichama, cortado na medida que você pedir.',
    unit: 'm',
    lines: {
      [`Cabo Flexível {1|1,5|2,5|4|6|10|16}mm² 750V ${wireColours}`]: [
        0.72, 1, 1.6, 2.65, 3.9, 6.9, 11,
      ],
      'Cabo Flexível {25|35|50|70}mm² 1kV {Azul|Preto|Verde}': [18, 25, 36, 51],
      'Cabo PP {2x1|2x1,5|3x1,5|2x2,5|3x2,5|4x2,5|3x4|4x4|4x6}mm²': [
        2.6, 3.4, 4.8, 5.2, 7.4, 9.7, 11.5, 15, 22,
      ],
      'Fio Paralelo 2x{0,75|1|1,5|2,5|4}mm² {Branco|Marrom}': [1.3, 1.7, 2.3, 3.7, 5.9],
    },
  },
  {
    subcategory: 'Fios e Cabos',
    ncm: '85444900',
    description:
      'Rolo fechado de condutor de cobre com isolação antichama, para instalações prediais.',
    unit: 'rl',
    lines: {
      [`Cabo Flexível {1,5|2,5|4|6|10}mm² 750V ${wireColours} Rolo {100m|50m*0.52|25m*0.27}`]: [
        105, 168, 278, 410, 720,
      ],
    },
  },
  {
    subcategory: 'Eletrodutos e Caixas',
    ncm: '39173229',
    description: 'Conduíte de PVC antichama para embutir em paredes de alvenaria.',
    unit: 'rl',
    brands: ['Amanco'],
    lines: {
      'Eletroduto Corrugado Amarelo {20|25|32}mm {50m|25m*0.53|10m*0.23}': [52, 62, 108],
    },
  },
  {
    subcategory: 'Eletrodutos e Caixas',
    ncm: '39259090',
    description: 'Caixa de embutir para tomadas, interruptores e pontos de luz.',
    brands: ['Amanco', 'Ilumi'],
    lines: {
      'Caixa de Luz {4x2|4x4|4x2 para Drywall|4x4 para Drywall}': [1.2, 2.5, 3.2, 4.9],
    },
  },
  {
    subcategory: 'Eletrodutos e Caixas',
    ncm: '39162000',
    description: 'Canaleta de PVC com tampa, para passar fios sem quebrar a parede.',
    unit: 'barra',
    brands: ['Ilumi'],
    lines: {
      'Canaleta Branca {10x10|20x10|30x15|40x16|50x20}mm 2m {sem Adesivo|com Adesivo*1.4}': [3, 19],
    },
  },
  {
    subcategory: 'Eletrodutos e Caixas',
    ncm: '39172300',
    description: 'Eletroduto de PVC antichama, para lajes e instalações aparentes.',
    unit: 'barra',
    brands: ['Amanco', null],
    lines: {
      'Eletroduto Rígido Roscável {1/2|3/4|1|1.1/4|1.1/2|2|2.1/2|3}" 3m': [
        6.5, 8.4, 13, 18, 22, 33, 55, 68,
      ],
    },
  },
  {
    subcategory: 'Eletrodutos e Caixas',
    ncm: '39174090',
    description: 'Conexão de PVC antichama para eletroduto rígido roscável.',
    brands: ['Amanco', null],
    lines: {
      'Curva 90° para Eletroduto {1/2|3/4|1|1.1/4|1.1/2|2|2.1/2|3}"': [1.4, 19],
      'Luva para Eletroduto {1/2|3/4|1|1.1/4|1.1/2|2|2.1/2|3}"': [0.5, 11],
    },
  },
  {
    subcategory: 'Disjuntores e Quadros',
    ncm: '85362000',
    description:
      'Protege o circuito contra sobrecarga e curto. A corrente deve ser compatível com o cabo.',
    lines: {
      [`Disjuntor DIN {Unipolar|Bipolar|Tripolar} ${amperes} Curva {C|B*1.08}`]: [6.2, 21, 32],
      'Disjuntor DIN Tripolar {70|80|100|125}A Curva C': [72, 128],
    },
  },
  {
    subcategory: 'Disjuntores e Quadros',
    ncm: '85381000',
    description: 'Quadro de PVC com porta e trilho DIN. Disjuntores são vendidos à parte.',
    brands: ['Amanco', 'Ilumi'],
    lines: {
      'Quadro de Distribuição {4|8|12|16|24|36} Disjuntores {de Embutir|de Sobrepor*1.15}': [
        19, 138,
      ],
    },
  },
  {
    subcategory: 'Disjuntores e Quadros',
    ncm: '85363090',
    description:
      'Desliga o circuito ao detectar fuga de corrente de 30 mA, protegendo contra choques.',
    lines: {
      'Disjuntor DR {Bipolar|Tetrapolar} {25|40*1.05|63*1.15|80*1.6}A 30mA': [58, 84],
    },
  },
  {
    subcategory: 'Tomadas e Interruptores',
    ncm: '85366910',
    description: 'Conjunto completo no padrão brasileiro, com placa, suporte e parafusos.',
    brands: ['Ilumi'],
    lines: {
      'Tomada 2P+T {Simples|Dupla|Tripla} {10A|20A*1.15} 4x2 {Branca|Preta*1.35|Cinza*1.35|Marfim*1.1}':
        [5.2, 9.4, 13.5],
      'Tomada 2P+T de Sobrepor {Simples|Dupla|Tripla} {10A|20A*1.15} Branca': [5, 12],
      'Tomada {de Telefone RJ11|de Rede RJ45} 4x2 {Branca|Preta*1.35|Cinza*1.35}': [7.5, 15],
    },
  },
  {
    subcategory: 'Tomadas e Interruptores',
    ncm: '85365090',
    description: 'Conjunto completo de 10 A e 250 V, com placa, suporte e parafusos.',
    brands: ['Ilumi'],
    lines: {
      'Interruptor {1 Tecla|2 Teclas|3 Teclas} {Simples|Paralelo*1.25} 4x2 {Branco|Preto*1.35|Cinza*1.35|Marfim*1.1}':
        [4.9, 8.6, 12],
      'Interruptor {Pulsador|Simples com Tomada|Paralelo com Tomada|Bipolar|Intermediário} 4x2 {Branco|Preto*1.35|Cinza*1.35|Marfim*1.1}':
        [5.8, 9.3, 10.6, 14, 17],
    },
  },
  {
    subcategory: 'Tomadas e Interruptores',
    ncm: '39259090',
    description: 'Placa com suporte e parafusos. Os módulos são vendidos à parte.',
    brands: ['Ilumi'],
    lines: {
      'Placa 4x2 {Cega|com Furo|1 Módulo|2 Módulos|3 Módulos} {Branca|Preta*1.35|Cinza*1.35|Marfim*1.1}':
        [2.1, 2.4],
      'Placa 4x4 {Cega|2 Módulos|4 Módulos|6 Módulos} {Branca|Preta*1.35|Cinza*1.35|Marfim*1.1}': [
        4.4, 5,
      ],
    },
  },
  {
    subcategory: 'Plugues e Extensões',
    ncm: '85366910',
    description: 'Plugue desmontável no padrão brasileiro, para trocar o de aparelhos e extensões.',
    brands: ['Ilumi'],
    lines: {
      'Plugue Macho {2P|2P+T|2P+T 90°} {10A|20A*1.25} {Branco|Preto|Cinza}': [2.1, 3.2, 3.9],
    },
  },
  {
    subcategory: 'Plugues e Extensões',
    ncm: '85444200',
    description: 'Extensão com três tomadas de 10 A. Desenrole todo o cabo antes de usar.',
    brands: ['Ilumi'],
    lines: {
      'Extensão Elétrica {1,5|3|5|10|15|20}m {2P|2P+T*1.45} {Branca|Preta}': [
        10, 13, 18, 32, 46, 59,
      ],
    },
  },
  {
    subcategory: 'Iluminação',
    ncm: '85395200',
    description: 'Lâmpada bivolt de baixo consumo, que acende na hora e esquenta pouco.',
    lines: {
      [`Lâmpada LED Bulbo E27 {4,8|7|9|12|15|20|30|40|50}W ${light}`]: [
        2.6, 2.9, 3.2, 4.6, 6.2, 10, 15, 21, 28,
      ],
      'Lâmpada LED de Filamento E27 {2|4|6|8}W {Âmbar|Transparente}': [8, 16],
    },
  },
  {
    subcategory: 'Iluminação',
    ncm: '94051190',
    description: 'Luminária de teto bivolt, com luz uniforme e driver incluído.',
    lines: {
      [`Painel LED {6|12|18|24|36}W {de Embutir|de Sobrepor*1.15} {Quadrado|Redondo} ${light}`]: [
        9, 12.5, 15.5, 24, 54,
      ],
    },
  },
  {
    subcategory: 'Iluminação',
    ncm: '94054200',
    description: 'Refletor bivolt resistente à chuva, para fachadas, quintais e canteiros.',
    lines: {
      'Refletor LED IP65 {10|20|30|50|100|150|200|300}W {Branco Frio|Branco Quente|Verde*1.15}': [
        11, 16, 21, 29, 52, 78, 99, 155,
      ],
    },
  },
  {
    subcategory: 'Iluminação',
    ncm: '85395200',
    description: 'Lâmpada bivolt que substitui a fluorescente e dispensa o reator.',
    lines: {
      [`Lâmpada LED Tubular T8 {9W 60|18W 120|36W 240}cm ${light}`]: [6.2, 8.4, 29],
    },
  },
  {
    subcategory: 'Acessórios',
    ncm: '39191020',
    description: 'Fita de PVC antichama para isolar emendas de até 750 V.',
    unit: 'rl',
    brands: ['3M', null],
    lines: {
      'Fita Isolante Preta 18mm x {5|10|20}m': [2.4, 3.9, 6.6],
      'Fita Isolante {Azul|Vermelha|Verde|Amarela|Branca} 18mm x 10m': [4.4],
    },
  },
  {
    subcategory: 'Acessórios',
    ncm: '39269090',
    description: 'Para amarrar e organizar fios e cabos. A preta resiste melhor ao sol.',
    unit: 'pct',
    lines: {
      'Abraçadeira de Nylon {100x2,5|150x2,5|200x2,5|150x3,6|200x3,6|200x4,8|300x3,6|300x4,8|400x4,8|400x7,6}mm {Branca|Preta*1.08} 100 Peças':
        [2.2, 9, 38],
    },
  },
  {
    subcategory: 'Acessórios',
    ncm: '85369090',
    description: 'Terminal de cobre estanhado para crimpar na ponta do cabo.',
    unit: 'pct',
    lines: {
      'Terminal Pré-Isolado {Olhal|Garfo|Pino|Fêmea} {1,5|2,5*1.2|6*2.1}mm² 50 Peças': [
        9.5, 8.8, 9, 10,
      ],
    },
  },
  {
    subcategory: 'Acessórios',
    ncm: '85369090',
    description: 'Terminal de cobre estanhado para ligar cabos a barramentos e disjuntores.',
    lines: {
      'Terminal de Compressão {6|10|16|25|35|50|70|95|120}mm²': [0.6, 9],
    },
  },
];
