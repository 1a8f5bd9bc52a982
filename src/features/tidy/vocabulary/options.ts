/** Words that say a size without a number. */
export const sizeWords = `
  pequeno médio grande gigante pp p m g gg xg galão lata balde quarto barrica bombona
`;

/** What is counted or measured by the number before it, besides any plural: `1 Módulo`, `45 kA`. */
export const countedWords = `
  módulo polo furo tecla peça unidade via posto par linha sc ka ma kv kva awg bwg btu btus mpa lbs kgf dan
`;

/** They announce a measure, and mean nothing once it is gone. */
export const measureWords = `
  de com em para e ou a x até cor nº n dn diâmetro nominal espessura comprimento largura altura seção bitola
  dimensão dimensões aproximada aproximadas capacidade potência tensão corrente máxima mínima extensão grão tamanho
  igual interno externo final total útil entre resistência sensibilidade
`;

/** In a paint's name these are no part of the colour, though they follow it. */
export const paintTraits = `
  fosco brilho brilhante acetinado semibrilho semi alto premium standard econômico econômica base água solvente
  interior exterior interno externo secagem rápida uso geral linha sem com para de em
`;

/** Shades that paint charts name without a colour's word, besides those that search knows. */
export const paintShades = `
  ocre caramelo flamingo cromo canário vanila baunilha champanhe champagne damasco goiaba tomate telha mostarda
  turquesa petróleo oceano lavanda orquídea magenta fúcsia camomila avelã amêndoa canela café capuccino castanho
  cacau trigo mel menta pistache kiwi limão tangerina cenoura abóbora melancia cereja framboesa uva ameixa
  chumbo elefante crômio bronze jatobá carvalho canelinha marfim natural neve nude fendi neblina névoa nuvem
  cappuccino amora maracujá pitanga manga acerola hortelã alecrim esmeralda jade safira rubi âmbar topázio
  barro tijolo argila ferrugem castor fumê maple freijó jacarandá sucupira angelim peroba pinus castanheira
`;
