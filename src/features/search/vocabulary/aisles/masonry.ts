export const masonry = `
  ferro, barra de ferro, ferro de construção, vara de ferro, ferro de coluna, ferro de laje > vergalhão, aço ca
  vergalhão > aço ca, ferro ca
  coluna pronta, ferragem armada, coluna de ferro, sapata pronta > coluna armada, coluna pop, coluna aço
  malha pop, tela pop, malha de ferro, tela de laje, malha de laje, tela de piso, tela de concreto > tela soldada, malha soldada, malha pop
  recozido = cozido = queimado
  arame de amarrar, arame preto, arame de pedreiro, arame de construção > arame recozido, arame queimado
  arame liso ~ arame galvanizado, arame ovalado
  brita = pedra britada
  brita > pedra 0, pedra 1, pedra 2
  pedra > brita
  pedrisco = brita 0 = pedra britada 0 = gravilhão
  rachão = pedra de mão = pedra marroada
  pó de brita > pó pedra
  cascalho ~ seixo, brita
  seixo = pedra de rio
  areia lavada ~ areia média, areia grossa
  areia de reboco > areia fina
  areia de concreto > areia grossa, areia média
  saibro = arenoso = areola
  barro ~ argila, saibro
  tijolo baiano, tijolo furado, baiano, baianinho, lajota, bloco de barro, bloco baiano > bloco cerâmico, tijolo cerâmico furos, tijolo furos
  tijolo > bloco cerâmico
  bloco cerâmico > tijolo furos, tijolo baiano
  tijolinho, tijolo comum, tijolo de barro > tijolo maciço
  tijolo de churrasqueira, tijolo de forno > tijolo refratário
  bloco de cimento, tijolo de cimento, tijolo de concreto > bloco concreto
  bloco canaleta, bloco calha, bloco u > canaleta concreto, bloco canaleta, canaleta cerâmica
  tijolo de vidro = bloco de vidro
  cobogó = combogó = elemento vazado
  cimento cola, cimentcola, cimentocola, massa de piso, cola de piso, massa de assentar, massa colante, cola de azulejo, massa de azulejo, cola de cerâmica, massa de cerâmica, argamassa de piso, argamassa de assentar piso, quartzolit > argamassa colante, argamassa ac
  massa de porcelanato, massa de assentar porcelanato, argamassa de porcelanato, cola de porcelanato > argamassa porcelanato, argamassa ac 3
  argamassa interna > argamassa ac 1
  argamassa externa > argamassa ac 2 ~ argamassa ac 3
  piso sobre piso, sobrepor piso > piso piso, sobreposição
  massa pronta > argamassa multiuso, argamassa pronta, massa pronta ~ argamassa
  massa de reboco, reboco pronto, massa de rebocar > argamassa reboco ~ argamassa multiuso, massa pronta
  massa ~ argamassa
  graute = grout
  cal de pintar, cal de parede, cal de caiação > cal pintura
  cal de massa, cal de reboco > cal hidratada
  liga de massa, vedalit, rebocal, alvenarit > aditivo plastificante, aditivo liga, plastificante
  bianco, chapix, cola de chapisco > adesivo chapisco, aditivo chapisco, adesivo argamassa, resina sintética, bianco, chapix
  vedacit, sika > impermeabilizante argamassa, aditivo impermeabilizante, impermeabilizante pega ~ impermeabilizante, aditivo
  impermeabilizante ~ aditivo impermeabilizante, manta líquida, vedacit, vedapren, neutrol, argamassa polimérica
  neutrol, piche, igol, pixe > tinta asfáltica, emulsão asfáltica, impermeabilizante asfáltico, neutrol ~ betume
  vedapren, manta líquida, borracha líquida > manta líquida, vedapren, impermeabilizante laje, impermeabilizante acrílico, membrana acrílica
  viaplus, sikatop, vedatop > argamassa polimérica, argamassa impermeabilizante
  sikadur, compound > adesivo estrutural, adesivo epóxi
  bidim > geotêxtil, manta drenagem
  isopor = eps = poliestireno expandido
  drywall = gesso acartonado = dry wall = draiuol
  gesso em pó ~ gesso
  meio fio = guia de concreto
  mourão = palanque = moirão
  lona preta, plástico preto, plástico de obra > lona preta, lona plástica
  encerado ~ lona
  saco de entulho = saco de ráfia
  argamassa de reboco ~ argamassa revestimento, argamassa multiuso
`;
