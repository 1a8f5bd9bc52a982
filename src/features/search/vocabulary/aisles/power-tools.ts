export const powerTools = `
  makita, maquita, makitinha, serra de piso, serra de mármore > serra mármore
  disco de makita, disco de maquita, disco de serra mármore > disco diamantado, disco 110 ~ disco serra
  disco de makita madeira, disco de maquita madeira, disco de madeira, disco de vídea, serra de vídea > disco serra, disco madeira, lâmina serra circular
  disco de piso, disco de porcelanato, disco de cerâmica, disco de concreto, disco de pedra, disco de parede, disco de cortar piso ~ disco diamantado
  disco de ferro, disco de cortar ferro, disco de metal, disco de inox, disco de lixadeira, disco de esmerilhadeira, disco fino > disco corte
  disco de lixa ~ disco flap, lixa disco, hookit
  flap = flape
  lixadeira ~ esmerilhadeira
  lixadeira angular, esmeriladeira, rebarbadora > esmerilhadeira
  esmeril ~ motoesmeril, esmerilhadeira
  pedra de esmeril > rebolo
  martelete = martelo rompedor = martelo perfurador
  britadeira, rompedor, demolidor ~ martelete, martelo demolidor
  furadeira sem fio, furadeira a bateria ~ parafusadeira
  aparafusadeira > parafusadeira
  sem fio ~ bateria
  tico tico > serra tico
  policorte ~ serra rápida, serra corte
  broca copo, copo de serra > serra copo
  vídea = widia = widea = vídia
  broca de parede, broca de concreto, broca de vídea, broca de alvenaria, broca de tijolo, broca de widia > broca vídea, broca widia, broca widea, broca concreto
  aço rápido = hss
  broca de ferro, broca de metal, broca de aço, broca de aço rápido > broca aço, broca hss, broca metal
  broca de martelete > broca sds
  broca de piso, broca de azulejo, broca de porcelanato > broca cerâmica, broca porcelanato, broca diamantada
  máquina de solda, soldadora, inversora > máquina solda, inversor solda, inversora
  vareta de solda, eletrodo de solda > eletrodo
  solda de estanho, solda de fio > estanho
  soprador, pistola de ar quente, pistola de calor > soprador térmico
  lava jato, wap, vap, lavajato > lavadora pressão
  misturador de massa, mexedor de massa, batedor de massa > misturador argamassa, misturador ~ mexedor
  escova de carvão > carvão
  sapo compactador, sapinho compactador > compactador
`;
