import type { Family } from '../family.ts';

export const tools: Family[] = [
  {
    subcategory: 'Manuais',
    ncm: '82052000',
    description: 'Cabeça de aço forjado e temperado, bem fixada ao cabo.',
    brands: ['Tenace', 'Durax'],
    lines: {
      'Martelo Unha com Cabo {de Madeira|de Fibra} {20|23*1.1|25*1.2|27*1.32|29*1.45}mm': [17, 24],
      'Marreta Oitavada com Cabo {0,5|1|1,5|2|3|5|8}kg': [16, 24, 32, 41, 66, 99, 155],
    },
  },
  {
    subcategory: 'Manuais',
    ncm: '82055900',
    description: 'Aço temperado para abrir rasgos e quebrar concreto. Use óculos de proteção.',
    brands: ['Tenace', 'Max'],
    lines: {
      'Talhadeira {6|8|10|12|14}"': [7.5, 19],
      'Ponteiro {8|10|12|14}"': [8.8, 18],
    },
  },
  {
    subcategory: 'Manuais',
    ncm: '82032010',
    description: 'Aço temperado, com cabo revestido que não escorrega da mão.',
    brands: ['Durax', 'Max'],
    lines: {
      'Alicate Universal {6|7|8}"': [17, 24],
      'Alicate {de Corte Diagonal|de Bico Meia-Cana|de Bico Curvo} {6|8*1.3}"': [17, 19],
      'Alicate {Desencapador 6|de Pressão 10|Bomba d\'Água 10|Crimpador 8}"': [22, 26, 29, 36],
    },
  },
  {
    subcategory: 'Manuais',
    ncm: '82031010',
    description: 'Aço temperado, com cabo, para desbastar metal e afiar ferramentas.',
    brands: ['Durax', 'Tenace'],
    lines: {
      'Lima {Chata|Meia-Cana|Redonda|Triangular} {6|8*1.25|10*1.65|12*2.2}"': [9, 13, 9.5, 9],
    },
  },
  {
    subcategory: 'Chaves',
    ncm: '82054000',
    description: 'Haste de aço cromo-vanádio com ponta imantada.',
    brands: ['Durax', 'Max'],
    lines: {
      'Chave {de Fenda|Phillips*1.08} {1/8x3|1/8x5*1.1|3/16x3*1.2|3/16x4*1.3|3/16x6*1.5|1/4x4*1.6|1/4x6*1.9|1/4x8*2.2|5/16x6*2.5|5/16x8*2.9|3/8x8*3.7}"':
        [2.9],
      'Chave Torx com Cabo {T8|T10|T15|T20|T25|T27|T30|T40}': [5, 10],
    },
  },
  {
    subcategory: 'Chaves',
    ncm: '82041100',
    description: 'Forjada em aço cromo-vanádio, com a medida gravada no corpo.',
    brands: ['Durax', 'Max'],
    lines: {
      'Chave Combinada {6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|24|27|30|32}mm': [
        4, 9.5, 39,
      ],
      'Chave Combinada {1/4|5/16|3/8|7/16|1/2|9/16|5/8|11/16|3/4|7/8|1}"': [4.2, 22],
      'Chave Combinada com Catraca {8|10|11|12|13|14|17|19}mm': [15, 31],
      'Chave Fixa {6x7|8x9|10x11|12x13|14x15|16x17|18x19|20x22|24x26}mm': [3.9, 21],
      'Chave Allen {1,5|2|2,5|3|4|5|6|8|10|12|14}mm {Curta|Longa*1.5}': [0.9, 2.2, 15],
    },
  },
  {
    subcategory: 'Chaves',
    ncm: '82042000',
    description: 'Soquete de aço cromo-vanádio, para catraca ou cabo de força.',
    brands: ['Durax', 'Max'],
    lines: {
      'Soquete {Sextavado|Estriado} Encaixe 1/2" {8|10|11|12|13|14*1.05|15*1.1|16*1.15|17*1.2|18*1.3|19*1.35|21*1.5|22*1.6|24*1.9|27*2.4|30*2.9|32*3.3}mm':
        [4.6],
      'Soquete Sextavado Longo Encaixe 1/2" {10|11|12|13|14|17|19|21|22|24}mm': [9, 17],
    },
  },
  {
    subcategory: 'Corte',
    ncm: '82021000',
    description: 'Lâmina de aço com dentes travados, para cortar madeira.',
    brands: ['Durax', 'Max'],
    lines: {
      'Serrote {12|16|18|20|22|24}"': [16, 36],
    },
  },
  {
    subcategory: 'Corte',
    ncm: '82119390',
    description: 'Lâmina retrátil e segmentada, com trava.',
    brands: ['Durax', 'Max'],
    lines: {
      'Estilete {9|18|25}mm {Plástico|Emborrachado*2.8}': [1.4, 2.3, 6],
    },
  },
  {
    subcategory: 'Medição',
    ncm: '90178010',
    description: 'Fita de aço graduada em milímetros e polegadas.',
    brands: ['Durax', 'Max'],
    lines: {
      'Trena {Emborrachada|Magnética*1.45} com Trava {3|5*1.5|7,5*2.6|10*3.6}m': [7.5],
    },
  },
  {
    subcategory: 'Medição',
    ncm: '90318099',
    description: 'Três bolhas para conferir nível, prumo e 45°.',
    brands: ['Durax', 'Max'],
    lines: {
      'Nível de Alumínio {30|40|50|60|80|100|120}cm {Simples|Magnético*1.3}': [13, 52],
    },
  },
  {
    subcategory: 'Pedreiro',
    ncm: '82055900',
    description: 'Ferramenta de pedreiro para assentar, espalhar e dar acabamento.',
    brands: ['Max', 'Tenace'],
    lines: {
      'Colher de Pedreiro {6|7|8|9|10}" {Canto Reto|Canto Redondo}': [9.5, 16],
      'Desempenadeira de Aço {Lisa|Dentada 6mm|Dentada 8mm|Dentada 10mm} {12x25|12x38*1.6}cm': [
        11, 13,
      ],
      'Desempenadeira Plástica {14x27|17x30|18x30}cm {Lisa|Estriada|com Espuma*1.3}': [6, 9],
    },
  },
  {
    subcategory: 'Obra e Jardim',
    ncm: '82011000',
    description: 'Aço carbono temperado, para cavar e carregar areia, terra e entulho.',
    brands: ['Tenace'],
    lines: {
      'Pá {de Bico|Quadrada} {Nº 3|Nº 4*1.1} com Cabo {de 71cm|de 120cm*1.12|em Y*1.2}': [27, 28],
    },
  },
  {
    subcategory: 'Obra e Jardim',
    ncm: '82013000',
    description: 'Aço carbono com fio afiado, para capinar, cavar e misturar massa.',
    brands: ['Tenace'],
    lines: {
      'Enxada {Estreita|Larga} {2|2,5*1.1|3*1.25} Libras {com Cabo|sem Cabo*0.62}': [35, 38],
    },
  },
  {
    subcategory: 'Obra e Jardim',
    ncm: '87168000',
    description: 'Caçamba e chassi de aço, para carregar massa, areia e entulho.',
    lines: {
      'Carrinho de Mão {45|50|60|65|80}L Pneu {com Câmara|Maciço*1.12}': [112, 126, 155, 198, 290],
    },
  },
  {
    subcategory: 'Obra e Jardim',
    ncm: '76169900',
    description: 'Leve e dobrável, com pés antiderrapantes. Suporta até 120 kg.',
    lines: {
      'Escada de Alumínio de Abrir {3|4|5|6|7|8|9} Degraus': [82, 105, 128, 158, 188, 225, 275],
    },
  },
  {
    subcategory: 'Elétricas',
    ncm: '84672100',
    description: 'Velocidade variável e reversão, para furar alvenaria, madeira e metal.',
    lines: {
      'Furadeira de Impacto {3/8" 500|1/2" 650|1/2" 750|1/2" 850}W {127|220}V': [
        118, 159, 205, 275,
      ],
      'Parafusadeira e Furadeira a Bateria {12|18|20}V {com 1 Bateria|com 2 Baterias*1.35}': [
        145, 290, 340,
      ],
    },
  },
  {
    subcategory: 'Elétricas',
    ncm: '84672999',
    description:
      'Para cortar e desbastar metal e alvenaria. Use sempre a capa de proteção e óculos.',
    lines: {
      'Esmerilhadeira Angular {4.1/2" 650|4.1/2" 850|5" 1.100|7" 2.000|9" 2.200}W {127|220}V': [
        135, 178, 275, 450, 540,
      ],
    },
  },
  {
    subcategory: 'Brocas',
    ncm: '82075011',
    description: 'Use a rotação indicada para o material e deixe a broca esfriar entre os furos.',
    brands: ['Durax', 'Max'],
    lines: {
      'Broca de Aço Rápido {1|1,5|2|2,5|3|3,5|4|4,5|5|5,5|6|6,5|7|7,5|8|8,5|9|9,5|10|11|12|13}mm': [
        1, 2.8, 7.5, 22,
      ],
      'Broca de Aço Rápido {1/16|5/64|3/32|1/8|5/32|3/16|7/32|1/4|5/16|3/8|7/16|1/2}"': [
        1.1, 3, 21,
      ],
      'Broca para Concreto {3|4|5|6|7|8|10|12|14|16}mm': [2, 4, 15],
      'Broca para Madeira 3 Pontas {3|4|5|6|7|8|10|12}mm': [1.6, 7.5],
      'Broca SDS Plus {5|6|8|10|12|14|16}mm x {160|210*1.3|260*1.65}mm': [5.2, 17],
      'Broca para Vidro e Cerâmica {4|5|6|8|10|12}mm': [5, 13],
    },
  },
  {
    subcategory: 'Brocas',
    ncm: '82075019',
    description: 'Para furos largos em madeira, gesso, PVC e chapa fina.',
    brands: ['Durax', 'Max'],
    lines: {
      'Serra Copo Bimetálica {16|19|22|25|29|32|35|38|44|51|54|60|64|76|102}mm': [10, 19, 52],
    },
  },
  {
    subcategory: 'Discos',
    ncm: '68042211',
    description: 'Disco abrasivo para esmerilhadeira. Respeite a rotação máxima gravada nele.',
    brands: ['3M', 'Durax'],
    lines: {
      'Disco de Corte para {Aço|Inox*1.1} {4.1/2|7*2.2|9*3.6}"': [2.6],
      'Disco de Desbaste {4.1/2|7|9}"': [5.2, 11, 18],
      'Disco Flap {4.1/2|7}" Grão {40|60|80|120}': [5.4, 14],
    },
  },
  {
    subcategory: 'Discos',
    ncm: '68042119',
    description: 'Borda diamantada para cortar piso, pedra e alvenaria.',
    brands: ['Durax', 'Max'],
    lines: {
      'Disco Diamantado {Segmentado|Liso|Turbo|para Porcelanato} {110|180*2.7|230*4.4}mm': [
        9, 9.5, 11.5, 22,
      ],
    },
  },
  {
    subcategory: 'Discos',
    ncm: '82023100',
    description: 'Dentes de metal duro para madeira e MDF. Mais dentes dão corte mais limpo.',
    brands: ['Durax', 'Max'],
    lines: {
      'Disco de Serra Circular {110|185|235|254}mm {24|36*1.2|48*1.45|60*1.7} Dentes': [
        11, 24, 46, 58,
      ],
    },
  },
  {
    subcategory: 'Organização',
    ncm: '39269090',
    description: 'Caixa plástica com bandeja removível e lugar para cadeado.',
    brands: ['Durax'],
    lines: {
      'Caixa de Ferramentas {12|14|16|19|22}"': [19, 78],
    },
  },
];
