import { firstMatch } from './first-match.ts';

// Each key is a file in public/ilustracoes. The first pattern that fits wins, so a special kind
// stands above its general one. Patterns start at the head noun and read `plainWords`.

const plumbing = {
  adaptador: /^adaptador (pvc )?soldavel\b/,
  'bucha-de-reducao': /^bucha reducao (pvc )?(curta |longa )?soldavel\b/,
  juncao: /^juncao\b.*\besgoto\b/,
  'anel-de-vedacao': /^anel (borracha|vedacao para esgoto)\b/,
  'registro-de-esfera': /^registro esfera\b(?!.*\b(latao|metal|bronze|gas)\b)/,
  registro: /^registro (gaveta|pressao)\b(?!.*\bpvc\b)/,
  'torneira-de-jardim': /^torneira\b.*\b(jardim|tanque)\b/,
  torneira: /^torneira\b(?!.*\b(boia|eletrica)\b)/,
  chuveiro: /^(chuveiro|ducha)\b(?! higienica)/,
  'caixa-dagua': /^caixa d?agua\b/,
  'vaso-sanitario': /^(vaso|bacia) (sanitari[oa]|convencional|com caixa)\b/,
  'assento-sanitario': /^assento (sanitario|almofadado|vaso)\b/,
  pia: /^(pia|cuba)\b.*\binox\b/,
  sifao: /^sifao\b/,
  engate: /^engate (rabicho )?flexivel\b/,
  ralo: /^(ralo|grelha para ralo)\b/,
  'veda-rosca': /^(fita )?veda ?rosca\b/,
  mangueira: /^mangueira (para )?(jardim|cristal|trancada)\b/,
};

const electrical = {
  cabo: /^(cabo|fio) (flexivel|cobre(?! nu)|pp|paralelo|rigido|solido|multipolar)\b/,
  eletroduto: /^(conduite|eletroduto (pvc )?(flexivel )?corrugado)\b/,
  'caixa-de-luz': /^caixa (luz|4x2|4x4)\b/,
  canaleta: /^canaleta\b.*\b(branca|adesivo|fios?)\b/,
  disjuntor: /^disjuntor\b/,
  quadro: /^quadro distribuicao\b/,
  tomada: /^(modulo )?tomadas?\b(?! (industrial|agua))/,
  interruptor: /^interruptor(es)?\b(?! (diferencial|dr)\b)/,
  placa: /^(placa|espelho) (cega )?4x[24]\b/,
  plugue: /^(plugue (macho|2p)|(plug|pino) (macho )?2p)\b/,
  extensao: /^(extensao eletrica|filtro linha)\b/,
  'lampada-tubular': /^lampada\b.*\b(tubular|t8)\b(?!.*\be40\b)/,
  lampada: /^lampada\b(?!.*\b(dicroica|uv|fluorescente|vapor)\b)/,
  'painel-led': /^(painel led|plafon led|luminaria led (plafon|painel))\b/,
  refletor: /^(luminaria led )?refletor\b/,
  'fita-isolante': /^fita isolante\b/,
  'abracadeira-de-nylon': /^abracadeira (nylon|plastica)\b/,
  terminal: /^terminal ((pre )?isolado|(a )?compressao|olhal)\b/,
  pilha: /^pilhas?\b/,
};

const tools = {
  martelo: /^martelo (unha|carpinteiro|\d+ ?mm)\b/,
  marreta: /^marreta\b/,
  talhadeira: /^(talhadeira|ponteiro)\b(?!.*\b(martelo|sds)\b)/,
  alicate: /^alicate\b(?! (amperimetro|rebitador))/,
  'chave-de-fenda': /^chave (fenda|phill?ips|torx com cabo)\b/,
  'chave-combinada': /^chave (combinada|fixa|boca)\b/,
  'chave-allen': /^chave (allen|hexagonal)\b/,
  soquete: /^soquete (sextavado|estriado)\b/,
  serrote: /^serrote\b/,
  estilete: /^estilete\b/,
  lima: /^lima\b/,
  trena: /^trena\b(?!.*\blaser\b)/,
  nivel: /^nivel (aluminio|bolha|mao|madeira)\b/,
  'colher-de-pedreiro': /^colher (para )?pedreiro\b/,
  desempenadeira: /^desempenadeira\b/,
  pa: /^pa (bico|quadrada|ajuntadeira)\b/,
  enxada: /^enxadao?\b/,
  'carrinho-de-mao': /^(carr(inh)?o mao|carriola)\b/,
  escada: /^escada\b(?!.*\bextensivel\b).*\b(abrir|aluminio)\b/,
  furadeira: /^(furadeira|parafusadeira)\b(?! (bancada|coluna))/,
  esmerilhadeira: /^esmerilhadeira\b/,
  broca: /^broca\b/,
  'serra-copo': /^serra copo\b/,
  'disco-diamantado': /^disco (corte )?(diamantado|serra)\b/,
  'disco-de-corte': /^disco (corte|desbaste|flap)\b/,
  'caixa-de-ferramentas': /^(caixa|maleta) (para )?ferramentas?\b/,
};

const hardware = {
  'parafuso-sextavado': /^parafuso\b.*\b(sextavad[oa]|frances|maquina|m\d+)\b/,
  parafuso: /^parafuso\b/,
  porca: /^porca\b(?! (borboleta|olhal))/,
  arruela: /^arruela\b/,
  'barra-roscada': /^barra (roscada|roscavel)\b/,
  prego: /^prego\b/,
  bucha: /^bucha (nylon|fixacao|plastica|para (tijolo|drywall|gesso))\b/,
  rebite: /^rebite\b/,
  gancho: /^gancho com (rosca|bucha)\b/,
  fechadura: /^fechadura\b/,
  cadeado: /^cadeado\b/,
  ferrolho: /^(ferrolho|tarjeta)\b/,
  dobradica: /^dobradica\b/,
  puxador: /^puxador\b(?!.*\bconcha\b)/,
  rodizio: /^rodizio\b(?!.*\b(janelas?|correr)\b)/,
  'mao-francesa': /^(suporte |cantoneira )?mao francesa\b/,
  abracadeira: /^abracadeira\b.*\btipo u\b/,
  corrente: /^corrente\b(?! (para )?motosserra)/,
  arame: /^arame (galvanizado|recozido|liso)\b/,
  tela: /^tela (arame|alambrado|(para )?(galinheiro|pinteiro|viveiro))\b/,
};

const paint = {
  spray: /^((tinta|verniz|esmalte)\b.*\b)?spray\b/,
  'lata-de-tinta': /^(tinta|latex|esmalte|verniz|selador)\b.*\b1[68] ?(l|lts?|litros)\b/,
  tinta: /^(tinta|latex|esmalte|verniz|selador|zarcao|fundo preparador)\b/,
  massa: /^(massa (corrida|acrilica)|textura|impermeabilizante|manta liquida)\b/,
  solvente: /^(aguarras|agua raz|thinner|solvente|diluente|catalisador|removedor|querosene)\b/,
  rolo: /^rolo (la|espuma|(para )?pintura|anti ?(gota|respingo))\b/,
  pincel: /^(trincha|pincel)\b(?! (atomico|marcador))/,
  espatula: /^espatula\b/,
  lixa: /^(((folha|tira) )?lixa|hookit)\b(?! (disco|cinta))/,
  'fita-crepe': /^fita (crepe|dupla face|adesiva para embalagem)\b/,
};

const materials = {
  cimento: /^cimento\b(?! (asfaltico|queimado))/,
  argamassa: /^(argamassa|rejunte)\b/,
  cal: /^(cal|gesso (po|cola))\b/,
  areia: /^areia\b/,
  brita: /^(brita|pedra britada|pedrisco)\b/,
  tijolo: /^(tijolo|bloco (estrutural )?ceramico)\b(?! vidro)/,
  bloco: /^bloco (vedacao )?concreto\b(?! celular)/,
  vergalhao: /^(vergalhao|(aco|ferro) ca ?[256][05])\b(?!.*\brosca\b)/,
  metalon: /^metalon\b/,
  telha: /^telha (ceramica|barro|romana|portuguesa|colonial)\b/,
  'telha-ondulada': /^telha (fibrocimento|ondulada)\b/,
  piso: /^(porcelanato|piso (ceramic[oa]|porcelanato|esmaltado))\b/,
  revestimento:
    /^(azulejo|pastilha (ceramica|vidro)|revestimento (parede|metro|ceramic[oa]))\b(?! granilite)/,
  madeira: /^(tabua|sarrafo|caibro|ripa|pontalete)\b/,
  compensado: /^(compensado|madeirite|chapa (painel )?madeira compensada)\b/,
  porta: /^porta (madeira|lisa|frisada)\b/,
  janela: /^janela\b/,
  manta: /^manta (asfaltica|aluminizada)\b/,
};

const safety = {
  capacete: /^capacete\b/,
  oculos: /^oculos\b/,
  mascara: /^(mascara|respirador)\b.*\b(pff ?\d|descartavel)\b/,
  abafador: /^(abafador|protetor auditivo tipo concha)\b/,
  'luva-de-protecao':
    /^luva (epi|protecao|seguranca|raspa|vaqueta|nitrilica|latex|malha|pigmentada)\b/,
  bota: /^bota (pvc|borracha)\b/,
  botina: /^(botina|bota seguranca)\b/,
  cone: /^cone (para )?sinalizacao\b/,
  colete: /^colete (refletivo|sinalizacao)\b/,
  'placa-de-sinalizacao': /^placa sinalizacao\b/,
};

const sundries = {
  lapis: /^lapis\b/,
  marcador: /^(marcador (permanente|industrial)|pincel (atomico|marcador))\b/,
  caderno: /^caderno\b/,
  prancheta: /^prancheta\b(?! para massa)/,
  'cola-em-lata': /^((cola|adesivo) (cola )?contato|adesivo (plastico|(para )?pvc))\b/,
  cola: /^(cola (branca|(para )?madeira)|(cola|adesivo) (instantane[oa]|estrutural|epoxi))\b/,
  selante: /^(silicone (acetico|neutro)|selante)\b(?!.*\b(asfaltica|alcatrao)\b)/,
  lona: /^lona\b(?! freio)/,
  corda: /^corda\b/,
  vassoura: /^vassoura\b(?! mecanica)/,
  balde: /^balde\b/,
};

export const goodsDrawings = {
  ...plumbing,
  ...electrical,
  ...tools,
  ...hardware,
  ...paint,
  ...materials,
  ...safety,
  ...sundries,
};

export function goodsDrawing(words: string): string | undefined {
  return firstMatch(goodsDrawings, words);
}
