export const paint = `
  pincel = trincha
  brocha = broxa
  tinta ~ esmalte, látex, acrílico fosco, acrílico acetinado, acrílico brilho, acrílico semibrilho, spray, epóxi, laca, branco, preto, cinza, prata, azul, verde, vermelho, amarelo, bege
  tinta acrílica > acrílico fosco, acrílico acetinado, acrílico semibrilho, acrílico brilho ~ tinta látex
  tinta a óleo, tinta de ferro, tinta de madeira, tinta de portão, tinta de metal, tinta de grade, tinta de porta, tinta sintética > esmalte sintético ~ esmalte
  tinta esmalte > esmalte
  tinta de parede, látex, tinta látex, tinta pva, tinta de água, tinta de teto, tinta lavável > tinta acrílica, acrílico fosco, tinta pva, tinta látex ~ acrílico acetinado, acrílico semibrilho
  tinta de piso, tinta de chão, tinta de calçada, tinta de quadra, tinta de garagem > tinta piso, piso premium fosco, piso semibrilho
  tinta de telhado, tinta de telha > tinta telha, tinta telhado, telha base água ~ resina telha, resina acrílica
  tinta de azulejo, tinta epóxi > tinta epóxi, epóxi base água ~ epóxi
  tinta de carro, tinta automotiva ~ laca, duco, poliéster
  tinta spray, tinta em spray, tinta de lata spray > spray
  spray = aerossol = aerosol
  esprei, sprei, espray, isprei, jet > spray
  massa pva, massa de parede, massa fina, massa de pintura, massa de emassar > massa corrida
  massa externa, massa corrida externa > massa acrílica
  massa de funilaria, massa de carro, massa de lanterneiro, massa iberê > massa plástica ~ massa poliéster
  massa f12, massa de calafetar madeira > massa madeira ~ massa niveladora
  thinner = tíner = tinner = thiner
  solvente, diluente, redutor ~ thinner, aguarrás, solvente, diluente
  removedor de tinta, tira tinta, pintoff, striptizi > removedor tinta, removedor pastoso ~ removedor
  zarcão, fundo de ferro, fundo antiferrugem, antiferrugem, anti ferrugem, anticorrosivo > zarcão, fundo anticorrosivo, antiferrugem, fundo antiferrugem
  tira ferrugem, ferrox, tf 7 ~ convertedor ferrugem, removedor ferrugem, ferrox
  galvite, fundo de galvanizado > fundo galvanizado, galvite
  fundo de madeira, fundo branco, fundo nivelador > fundo madeira, fundo nivelador, fundo branco ~ seladora madeira
  resina de telha, resina de pedra, resina de tijolo > resina acrílica, resina impermeabilizante
  primer ~ fundo
  fundo ~ primer
  praimer > primer
  preparador de parede, fundo de parede > fundo preparador
  selador de parede > selador acrílico, seladora parede
  stain, osmocolor, stein > stain, impregnante ~ verniz
  verniz naval, verniz de barco > verniz marítimo
  liquibrilho, liqui brilho ~ verniz acrílico
  catalisador = endurecedor
  corante = pigmento = xadrez
  bisnaga, tingidor ~ corante
  pó xadrez > corante pó, pigmento pó
  grafiato, grafiatto > textura grafiato, textura riscada, textura rústica, grafiato ~ textura
  batida de pedra, bate pedra, emborrachamento > bate pedra, batida pedra
  incolor = transparente
  transparente ~ cristal
  brilho = brilhante
  semibrilho = semi brilho
  fosco = mate
  prata ~ alumínio, cromado
  dourado = ouro
  rolo de pintura, rolo de parede, rolo de tinta, rolo de pintar > rolo lã, rolo pintura ~ rolo espuma, rolo antigota
  rolo de carneiro, rolo de pelo > rolo lã, rolo pele
  antigota = anti gota = antirrespingo = anti respingo
  suporte de rolo, garfo de rolo, cabo de rolo, armação de rolo, gaiola > garfo rolo, garfo pintura, suporte rolo, cabo rolo
  extensor, prolongador, cabo extensor, vara de pintura, alongador > extensor, prolongador, cabo extensor
  bandeja ~ caçamba
  mexedor, batedor de tinta, misturador de tinta > mexedor, misturador tinta
  revólver de pintura, pistola de tinta > pistola pintura ~ pistola hvlp
  fita de pintor, fita de papel, fita de pintura, crepe > fita crepe
  lixa de parede, lixa de massa, lixa de madeira, lixa de gesso > lixa massa, lixa parede, lixa madeira
  lixa de metal, lixa de pano, lixa de aço > lixa ferro
  lixa a seco ~ lixa seco
  lixador, taco de lixa, suporte de lixa > taco lixa, taco lixador, lixadeira manual ~ taco
  espátula de plástico ~ celuloide
  raspador ~ espátula
  bombril > palha aço, lã aço, esponja aço
  trapo, pano de limpeza ~ estopa, pano
  papelão de piso, protetor de piso, proteção de piso > papelão ondulado, salva piso
  papel de mascarar, papel de mascaramento ~ papel kraft
  massa de polimento, massa de polir > massa polir ~ polidor
  polidora > politriz
  pretinho, pretinho de pneu, limpa pneu > pretinho, pneu
  shampoo de carro, xampu de carro, sabão de carro > lava auto, banho automotivo, detergente automotivo, shampoo
  fita crepe larga > fita crepe 48, fita crepe 50, fita crepe 45
  fita crepe fina, fita crepe estreita > fita crepe 18, fita crepe 16, fita crepe 19
  galão > 3,6l, 3,2l, 3l ~ 5l, 2,7l
  lata, latão, balde, lata grande ~ 18l, 16l, 15l, 20l, 25kg, 20kg, 18kg
  quarto, quartinho, 1/4, latinha, lata pequena ~ 900ml, 800ml
  massa de madeira ~ massa niveladora
`;
