import type { Family } from '../family.ts';

export const plumbing: Family[] = [
  {
    subcategory: 'Registros',
    ncm: '84818093',
    description: 'Registro de liga de cobre para abrir e fechar a água de um trecho da instalação.',
    lines: {
      'Registro de Gaveta Bruto {1/2|3/4|1|1.1/4|1.1/2|2}"': [22, 26, 41, 60, 76, 112],
      'Registro de Gaveta com Acabamento {1/2|3/4|1|1.1/4|1.1/2}"': [44, 118],
      'Registro de Pressão {Bruto|com Acabamento} {1/2|3/4*1.1}"': [23, 46],
    },
  },
  {
    subcategory: 'Registros',
    ncm: '84818095',
    description: 'Registro de PVC que abre e fecha com um quarto de volta.',
    brands: ['Amanco', 'Herc'],
    lines: {
      'Registro de Esfera Soldável {20|25|32|40|50|60}mm': [7, 8.5, 15, 22, 25, 52],
      'Registro de Esfera Roscável {1/2|3/4|1|1.1/4|1.1/2|2}"': [8, 58],
    },
  },
  {
    subcategory: 'Torneiras',
    ncm: '84818019',
    description: 'Torneira de metal com fechamento de um quarto de volta.',
    lines: {
      'Torneira de Cozinha {de Mesa|de Parede} {Bica Móvel|Bica Flexível*1.3|Gourmet*2.3|com Filtro*1.9} {Cromada|Preta*1.25|Escovada*1.35} 1/2"':
        [58, 55],
      'Torneira de Lavatório {Bica Baixa|Bica Alta|Quadrada|Temporizada} {Cromada|Preta*1.25|Dourada*1.45} 1/2"':
        [36, 52, 72, 84],
      'Torneira {de Jardim|de Tanque|para Tanque e Máquina} Cromada {1/2|3/4*1.05}"': [19, 25, 38],
    },
  },
  {
    subcategory: 'Torneiras',
    ncm: '84818019',
    description: 'Torneira de plástico de engenharia, leve e que não enferruja.',
    brands: ['Herc'],
    lines: {
      'Torneira Plástica {de Jardim|de Tanque|de Lavatório|de Cozinha|de Cozinha Bica Móvel} {Branca|Preta|Cinza} {1/2|3/4*1.05}"':
        [2.9, 4.6, 9.5, 11, 22],
    },
  },
  {
    subcategory: 'Chuveiros',
    ncm: '85161000',
    description:
      'Peça a um eletricista que confira a fiação, o disjuntor e o aterramento antes de instalar.',
    lines: {
      'Chuveiro Elétrico {3 Temperaturas|4 Temperaturas|Eletrônico|Eletrônico com Pressurizador} {5.500W 127V|5.500W 220V|6.800W 220V*1.05|7.500W 220V*1.12}':
        [44, 59, 112, 235],
    },
  },
  {
    subcategory: 'Reservatórios',
    ncm: '39251000',
    description: 'Reservatório para água potável. Instale sobre base plana que apoie todo o fundo.',
    brands: ['Amanco'],
    fixedMarginPercent: 25,
    lines: {
      "Caixa d'Água de Polietileno com Tampa {310|500|750|1.000|1.500|2.000|3.000|5.000}L": [
        175, 215, 305, 345, 720, 920, 1480, 2450,
      ],
    },
  },
  {
    subcategory: 'Louças e Pias',
    ncm: '69109000',
    description: 'Louça sanitária esmaltada. Assento e kit de instalação são vendidos à parte.',
    lines: {
      'Vaso Sanitário {Convencional|com Caixa Acoplada 3/6L|com Caixa Acoplada Acessível} {Branco|Bege*1.1|Cinza*1.1|Preto*1.45}':
        [135, 289, 520],
    },
  },
  {
    subcategory: 'Louças e Pias',
    ncm: '73241000',
    description: 'Aço inox polido, com furo para válvula de 3.1/2".',
    lines: {
      'Pia de Cozinha Inox {100|120|140|150|160|180|200}x52cm': [112, 345],
      'Cuba de Embutir Inox {40x34|47x30|56x34}cm': [68, 118],
    },
  },
  {
    subcategory: 'Louças e Pias',
    name: 'Assento Sanitário Oval',
    ncm: '39222000',
    description: 'Assento com tampa e parafusos. Confira o formato do vaso antes de comprar.',
    brands: ['Herc', null],
    lines: {
      'Assento Sanitário Oval {Simples|Almofadado|com Fechamento Suave} {Branco|Bege|Cinza|Preto}':
        [19, 42, 74],
    },
  },
  {
    subcategory: 'Instalação',
    ncm: '39174090',
    description: 'Sifão ajustável para pia, tanque e lavatório, que barra o mau cheiro.',
    brands: ['Amanco', 'Herc'],
    lines: {
      'Sifão Sanfonado {Universal|Longo|Duplo|com Copo} {Branco|Preto*1.15|Cromado*2.6}': [
        4.2, 7.5, 10, 11,
      ],
    },
  },
  {
    subcategory: 'Instalação',
    ncm: '39173300',
    description: 'Liga o ponto de água fria à torneira ou à caixa acoplada.',
    brands: ['Amanco', 'Herc'],
    lines: {
      'Engate Flexível de PVC 1/2" {30|40|50|60}cm': [3.1, 5.2],
    },
  },
  {
    subcategory: 'Instalação',
    ncm: '83071090',
    description: 'Engate com malha de aço inox, para água quente ou fria.',
    lines: {
      'Engate Flexível Inox 1/2" {30|40|50|60|80|100}cm': [9.5, 23],
    },
  },
  {
    subcategory: 'Instalação',
    ncm: '39174090',
    description: 'Para escoar a água de banheiros, áreas de serviço e varandas.',
    brands: ['Amanco', 'Herc'],
    lines: {
      'Ralo {Seco|Sifonado} {Quadrado|Redondo} 100mm': [6, 8],
      'Grelha para Ralo {100|150}mm {Quadrada|Redonda} {Branca|Cromada*2.4}': [2.4, 4.4],
    },
  },
  {
    subcategory: 'Instalação',
    ncm: '39209990',
    description: 'Fita de PTFE para vedar as roscas de torneiras, chuveiros e conexões.',
    unit: 'rl',
    brands: ['Amanco', null],
    lines: {
      'Fita Veda-Rosca {12mm x 10|18mm x 10|18mm x 25|18mm x 50}m': [1.7, 2.4, 4.8, 8.2],
    },
  },
  {
    subcategory: 'Mangueiras',
    ncm: '39173290',
    description: 'Mangueira flexível de PVC, cortada na medida que você pedir.',
    unit: 'm',
    lines: {
      'Mangueira Cristal {1/4|5/16|3/8|1/2|5/8|3/4|1}"': [0.85, 7.2],
      'Mangueira Trançada {1/4|5/16|3/8|1/2|3/4|1}"': [2.1, 11],
    },
  },
  {
    subcategory: 'Mangueiras',
    ncm: '39173900',
    description: 'Mangueira reforçada de 1/2", com esguicho e engate para torneira.',
    lines: {
      'Mangueira de Jardim {10|15|20|25|30|50}m {Verde|Laranja|Azul}': [22, 31, 40, 49, 58, 94],
    },
  },
];
