import type { Family } from '../family.ts';

const shoeSizes = 'Nº {35|36|37|38|39|40|41|42|43|44|45}';

export const safety: Family[] = [
  {
    subcategory: 'Cabeça e Rosto',
    ncm: '65061000',
    description:
      'Capacete de aba frontal com suspensão ajustável. Troque-o depois de qualquer impacto forte.',
    brands: ['3M', null],
    lines: {
      'Capacete de Segurança {com Ajuste Simples|com Catraca} {Branco|Amarelo|Azul|Verde|Vermelho|Laranja|Cinza}':
        [19, 36],
    },
  },
  {
    subcategory: 'Cabeça e Rosto',
    ncm: '90049020',
    description: 'Lentes de policarbonato contra o impacto de partículas.',
    brands: ['3M', null],
    lines: {
      'Óculos de Proteção {Antirrisco|Antiembaçante|de Sobrepor} {Incolor|Fumê|Amarelo}': [
        6.5, 12, 14,
      ],
    },
  },
  {
    subcategory: 'Cabeça e Rosto',
    ncm: '63079010',
    description: 'Respirador descartável contra poeiras de lixamento, corte e demolição.',
    brands: ['3M', null],
    lines: {
      'Máscara Respiratória {PFF1|PFF2|PFF3} {sem Válvula|com Válvula*1.4}': [1.7, 2.5, 7],
    },
  },
  {
    subcategory: 'Cabeça e Rosto',
    ncm: '39269090',
    description: 'Protetor tipo concha para o trabalho com máquinas barulhentas.',
    brands: ['3M', null],
    lines: {
      'Abafador de Ruído {14|18|21|26}dB': [17, 85],
    },
  },
  {
    subcategory: 'Luvas',
    ncm: '61161000',
    description: 'Protege as mãos sem tirar o tato, no manuseio de materiais e ferramentas.',
    unit: 'par',
    lines: {
      'Luva de Proteção {Pigmentada|com Banho de PU|Nitrílica|com Látex Corrugado|Anticorte} Tamanho {P|M|G|XG}':
        [2.3, 3, 5.8, 6.5, 17],
    },
  },
  {
    subcategory: 'Luvas',
    ncm: '42032900',
    description: 'Luva de couro para ferragem, blocos e serviços pesados.',
    unit: 'par',
    lines: {
      'Luva de {Raspa|Vaqueta} {Punho Curto|Punho Longo*1.35} Tamanho {M|G|XG}': [9.5, 18],
    },
  },
  {
    subcategory: 'Calçados',
    ncm: '64039190',
    description: 'Couro com solado antiderrapante, para o dia inteiro na obra.',
    unit: 'par',
    lines: {
      [`Botina de Segurança {com Elástico|com Bico de PVC|com Bico de Aço|Nobuck com Cadarço} ${shoeSizes}`]:
        [44, 49, 59, 92],
    },
  },
  {
    subcategory: 'Calçados',
    ncm: '64019200',
    description: 'Impermeável, para concretagem, limpeza e terreno molhado.',
    unit: 'par',
    lines: {
      [`Bota de PVC {Cano Médio|Cano Longo} {Preta|Branca*1.12} ${shoeSizes}`]: [28, 34],
    },
  },
  {
    subcategory: 'Sinalização',
    ncm: '39269090',
    description: 'Cone de cor viva para sinalizar obras, vagas e desvios.',
    lines: {
      'Cone de Sinalização {50|75}cm {Rígido|Flexível Refletivo*2.6}': [11, 24],
    },
  },
  {
    subcategory: 'Sinalização',
    ncm: '62113300',
    description: 'Colete de alta visibilidade, com faixas refletivas.',
    lines: {
      'Colete Refletivo {Laranja|Amarelo} Tamanho {P|M|G|XG}': [14],
    },
  },
  {
    subcategory: 'Sinalização',
    ncm: '39269090',
    description: 'Placa de PVC resistente ao tempo, para obras, lojas e condomínios.',
    lines: {
      'Placa de Sinalização {Homens Trabalhando|Uso Obrigatório de EPI|Risco de Choque|Entrada Proibida|Piso Molhado|Cuidado com o Degrau|Entrada e Saída de Veículos|Proibido Fumar|Perigo Inflamável} {20x15|30x20*1.8|50x35*4.6}cm':
        [3.2],
    },
  },
];
