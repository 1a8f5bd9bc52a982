/** Lower case inside a name. */
export const minorWords = `
  a à ao aos as até com da das de do dos e em entre na nas no nos o os ou para pela por pra que sem sob
  sobre x
`;

/** The words of three letters or fewer. Any other that short is taken for initials: PVC, LED. */
export const shortWords = `
  aba all and ano ar aro art asa bar bem bi big bit boi box cal cap car cem chá cor cru cut del dia dry duo eco elo faz fim fio
  fit fix fly gel giz ice in jet kit lar lua luz mal mar max mel mil min mix mop não new nu oco off on one ovo pad par
  pau pet pia pop pro red ref rei rey rio rua sal ser set sol som sub sul tom top tri um uma uni up uso vai vão vem via voz wax
`;

/** Initials that could be read as a word. */
export const initials = `
  abnt aisi astm bopp cbuq cftv cpvc defofo dnit epdm hdmi hepr hssco inmetro nema pead pebd ptfe rgbw
  spda wifi
`;

/** Written in a way of their own, wherever they stand. */
export const ownSpellings = 'MPa kPa kVA kV kA kN kgf Hz dB mA mAh Ah daN rpm mca BTUs FoFo kWh';

/** Nouns whose ending hides their gender. */
export const feminineNouns = `
  base cal chave cor face foice fonte grade haste hélice lente luz mão parede ponte rede sirene torquês
  união conexão extensão dimensão emulsão tensão pressão suspensão
`;
export const masculineNouns = `
  corta diafragma fixa guarda ímã limpa lustra mata passa prisma saca sela sistema tapa tira veda
`;

/** An adjective that follows one of these agrees with it, not with the name's first word. */
export const governingNouns = 'caixa cabeça manta massa tinta fibra base rosca ponta linha cabo';

/** The word that the ERP left out between a first word and the next. */
export const missingLinks = `
  registro de pressão gaveta esfera; válvula de descarga retenção esfera pé
  chave de fenda boca impacto teste; disco de corte desbaste lixa serra feltro borracha
  caixa de luz passagem gordura inspeção correio ferramentas descarga distribuição isopor
  quadro de distribuição; bucha de redução nylon; luva de redução correr raspa vaqueta
  tê de redução; joelho de redução; anel de vedação borracha cera; colher de pedreiro
  rolo de lã espuma; escova de aço; palha de aço; lã de aço vidro rocha; cabo de aço rede madeira
  saco de lixo ráfia; pano de prato chão; panela de pressão; filtro de linha barro; arco de serra
  lâmina de serra; linha de pedreiro; régua de pedreiro; óleo de linhaça peroba; capa de chuva
  barra de apoio; máquina de solda; sensor de presença; botina de segurança; óculos de segurança
  bota de borracha; martelo de borracha unha; escada de alumínio madeira; porta de madeira alumínio
  espátula de aço; desempenadeira de aço madeira; pistola de pintura; massa de polir; cola de contato
  torneira de cozinha banheiro jardim pia tanque lavatório; mangueira de jardim nível gás
  braço de chuveiro; regulador de gás; placa de sinalização; copo de liquidificador
  broca para concreto madeira; lixa para ferro massa madeira parede; tinta para piso gesso
  massa para madeira; acabamento para registro válvula; reparo para registro torneira válvula caixa descarga
`;
