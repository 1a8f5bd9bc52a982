export const plumbing = `
  cano = tubo
  tubulação, encanamento > tubo, cano
  joelho = cotovelo
  curva ~ joelho
  cap = tampão = capa de cano
  tampa de cano, tampa de tubo, tapa cano > cap, tampão
  tampão ~ plug
  plug = plugue = bujão
  niple = nipel = nípel = niple duplo
  emenda ~ luva, união, conector
  emenda de cano, emenda de tubo > luva ~ união
  luva de reparo, luva deslizante > luva correr
  y, ipsilon, ípsilon, forquilha > junção
  cruzeta ~ espaçador
  redução ~ bucha redução, luva redução
  redutor > redução
  azul > bucha latão
  rosca de metal, rosca de latão, rosca metálica, bucha de metal > bucha latão
  lr, l r, cola e rosca, cola rosca, solda e rosca, liso e rosca > soldável rosca, lr, l r
  misto > soldável rosca, lr
  soldável rosca > lr, l r
  água fria, colável, colar > soldável
  cola ~ soldável
  roscável = rosqueável = roscado = rosqueado
  rosca, rosquear > roscável, rosca, roscado
  água quente > cpvc, ppr
  aquatherm > cpvc
  cola > adesivo
  cola de cano, cola de tubo, cola pvc, cola tigre, polytubes > adesivo pvc, adesivo plástico, cola pvc
  solução limpadora = solução preparadora
  vaselina de cano, pasta de cano > pasta lubrificante
  teflon, fita teflon, fita de cano, fita de encanador, fita de rosca, fita branca de rosca > fita veda rosca, veda rosca, vedarosca, fita ptfe
  veda rosca, vedarosca > fita veda rosca, fita vedarosca
  registro de chuveiro > registro pressão
  registro geral > registro gaveta ~ registro esfera
  registro de alavanca, registro borboleta, registro de bola > registro esfera, válvula esfera
  registro de esfera = válvula de esfera
  canopla ~ acabamento registro
  volante de registro, manopla de registro, cruzeta de registro > acabamento registro
  válvula de pé, cebola, cebolão, pé de poço > válvula poço, válvula pé, válvula sucção
  válvula anti retorno, antirretorno > válvula retenção
  caixa d'água = reservatório de água
  reservatório, cisterna, tanque de água > caixa água
  boia > torneira boia
  boia automática, boia elétrica, automático de caixa > automático boia, boia elétrica, chave boia
  flange > adaptador flange, adaptador caixa água, adaptador anel
  relógio de água, medidor de água > hidrômetro
  bomba sapo, bomba de poço, sapinho > bomba submersa, bomba submersível
  bomba d'água ~ motobomba, bomba periférica, bomba centrífuga, bomba submersa
  pressurizador = bomba pressurizadora
  manilha > tubo concreto
  mangueira preta, cano preto > tubo polietileno, mangueira polietileno
  anel de borracha, borracha de esgoto, borracha de cano > anel vedação, anel borracha
  oring = o ring = anel oring
  ralo sifonado ~ caixa sifonada
  tampa de ralo > grelha
  ralinho ~ grelha, ralo
  fossa ~ biodigestor
  caixa de esgoto > caixa inspeção, caixa passagem esgoto
  desentupidor químico, diabo verde ~ soda cáustica, desentupidor
  tarraxa = cossinete
  registro de esfera ~ registro pvc, registro soldável
  mangueira de máquina, mangueira de máquina de lavar > entrada máquina, saída máquina, mangueira entrada, mangueira saída
`;
