export const lighting = `
  luz ~ lâmpada
  bico de luz, foco > lâmpada
  luz branca, branca fria, luz fria, luz do dia > branco frio, luz branca, luz fria, 6500k, 6000k
  luz amarela, branca quente, luz quente, luz morna > branco quente, luz amarela, amarela, morna, 3000k, 2700k
  lâmpada amarela > lâmpada quente, lâmpada 3000k, lâmpada 2700k
  luz neutra > branco neutro, 4000k
  lâmpada comprida, lâmpada de tubo, tuboled, tubo led > lâmpada tubular, lâmpada t8
  fluorescente = florescente = florecente
  lâmpada fluorescente, lâmpada econômica ~ lâmpada eletrônica, lâmpada tubular, lâmpada compacta
  pera ~ bulbo
  dicroica = dicroic = mr16
  refletor = holofote
  refletor, holofote ~ projetor
  projetor > refletor
  paflon, plaflon > plafon
  plafon = plafonier = plafom
  plafon, plafom, paflon ~ painel led, luminária plafon, luminária teto, luminária led
  painel de led, placa de led, luminária de embutir, luminária quadrada > painel led, plafon led, luminária embutir
  luminária ~ plafon, painel led, arandela, spot, pendente
  luminária de parede, luz de parede, luz de muro > arandela ~ luminária tartaruga
  tartaruga > luminária tartaruga
  lustre ~ pendente, luminária
  spot = espote
  luz de emergência, lâmpada de emergência > luminária emergência
  fotocélula = relé fotoelétrico = relé fotocélula = sensor de luz
  sensor de movimento > sensor presença
  reator ~ driver
  fonte de led > driver, fonte
  gambiarra ~ pendente mecânico, extensão
  farolete > lanterna
  amarela > lâmpada quente, lâmpada 3000k, lâmpada 2700k
`;
