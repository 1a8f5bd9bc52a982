/**
 * One rule a line. `a = b` works both ways; `a > b` finds b for whoever types a, but not the other
 * way round. Commas separate names. A name of several words is found with them in any order, and
 * its first word is taken for the thing itself.
 */
const plumbing = `
  cano = tubo
  joelho = cotovelo
  cap = tampão = capa de cano
  plug = plugue = bujão
  niple = nipel = nípel = niple duplo
  azul > bucha latão
  lr, l r, cola e rosca, solda e rosca > soldável rosca, lr, l r
  misto > soldável rosca, lr
  soldável rosca > lr, l r
  marrom, água fria, colável > soldável
  roscável = rosqueável
  rosca > roscável
  cola > adesivo
  cola de cano, cola de tubo, cola pvc > adesivo pvc, adesivo plástico, cola pvc
  teflon, fita teflon > fita veda rosca, veda rosca, vedarosca, fita ptfe
  veda rosca > fita veda rosca
  registro de chuveiro > registro pressão
  registro geral > registro gaveta
  rabicho = engate
  chicote, ligação flexível > engate
  privada, vaso, vaso sanitário, bacia sanitária > bacia sanitária, vaso sanitário, bacia caixa, bacia convencional
  tampa de vaso, tampa de privada, tampo de vaso, assento de vaso, tábua de vaso > assento sanitário, assento
  caixa d'água = reservatório
  boia > torneira boia
  flange > adaptador flange
  sanfonado = extensível
  chuveiro = ducha
  pia de banheiro > lavatório, cuba
  pia > cuba
  hidra, hydra > válvula descarga
  relógio de água > hidrômetro
  courinho, carrapeta > reparo, vedante
  misturador > monocomando
  esguicho = bico de mangueira
  aquatherm > cpvc
  manilha > tubo concreto
`;

const electrical = `
  fio, cabinho > cabo flexível, cabo cobre, fio flexível
  cabo > fio
  conduíte = eletroduto
  mangueira corrugada, mangueira de luz, tigreflex, garganta > eletroduto corrugado, conduíte
  bocal = soquete = receptáculo = porta lâmpada
  benjamim = t de tomada = adaptador tomada = pino multiplicador
  caixa de luz, caixa de tomada > caixa passagem, caixa embutir, caixa 4x2, caixa 4x4
  quadro de luz, quadro de disjuntor, caixa de disjuntor, qdc > quadro distribuição
  espelho > placa
  apagador > interruptor
  three way, tree way, vai e vem > paralelo
  four way > intermediário
  monopolar = unipolar = monofásico = 1p = 1 polo
  bipolar = bifásico = 2p = 2 polos
  tripolar = trifásico = 3p = 3 polos
  idr, disjuntor dr > dispositivo dr, interruptor dr, interruptor diferencial
  terra > aterramento
  enforca gato, fita hellerman, presilha > abraçadeira nylon
  régua de tomada > filtro de linha, extensão
  refletor = holofote = projetor
  plafon = plafonier
  fotocélula = relé fotoelétrico
  passa fio = guia de fio
  pino > plugue
  luz > lâmpada
  110v = 127v
  110v, 127v, 220v > bivolt
`;

const masonry = `
  ferro, barra de ferro, ferro de construção > vergalhão, aço ca
  vergalhão > aço ca, ferro ca
  brita = pedra britada
  pedra > brita
  pedrisco = brita 0 = pedra britada 0
  rachão = pedra de mão
  areia lavada > areia média, areia grossa
  tijolo baiano, tijolo furado, baiano, lajota > bloco cerâmico, tijolo cerâmico furos, tijolo furos
  tijolo > bloco cerâmico
  bloco cerâmico > tijolo furos, tijolo baiano
  tijolinho, tijolo comum, tijolo de barro > tijolo maciço
  bloco de cimento > bloco concreto
  cobogó = elemento vazado
  cimento cola, cimentcola, massa de piso, cola de piso > argamassa colante, argamassa ac
  massa pronta > argamassa
  rejunte = rejuntamento
  cozido, queimado > recozido
  malha pop, tela pop > tela soldada, malha soldada
  madeirite, madeirit > compensado, chapa compensada
  brasilit, eternit, amianto > fibrocimento
  telha de zinco > telha galvanizada, telha galvalume, telha aço
  telha de barro > telha cerâmica
  drywall = gesso acartonado
  isopor = eps = poliestireno expandido
  azulejo > revestimento
  cerâmica > piso, revestimento
  cruzeta > espaçador
  paver, bloquete > piso intertravado, bloco intertravado
  vedacit, sika, bianco > impermeabilizante, aditivo
  neutrol, piche > tinta asfáltica, emulsão asfáltica
  bidim > geotêxtil
  barrote > caibro, pontalete
  batente = marco = caixonete = aduela
  alizar = guarnição
  vitrô > janela basculante
`;

const toolsAndHardware = `
  carriola = carrinho de mão = carro de mão
  makita, maquita > serra mármore
  lixadeira > esmerilhadeira
  martelete = martelo rompedor
  segueta = arco de serra
  serrinha > lâmina serra
  trena = fita métrica
  torquês = turquesa = torquesa
  grifo = chave de tubo
  chave inglesa = chave ajustável
  chave estrela, chave cruz > chave phillips
  chave de boca > chave fixa, chave combinada
  allen = hexagonal
  desempenadeira = desempoladeira
  cavadeira = boca de lobo
  vídea = widia = widea = vídia
  broca de parede, broca de concreto > broca vídea, broca widia, broca widea
  aço rápido = hss
  broca de ferro > broca aço rápido, broca hss, broca metal
  parabolt = chumbador
  autobrocante = auto perfurante = ponta broca
  barra roscada = barra rosqueada = vergalhão roscado
  trinco = ferrolho = tarjeta
  mão francesa = suporte prateleira
  rodízio = rodinha
  abraçadeira = braçadeira
  galvanizado = zincado
  nylon = náilon
  luva de pedreiro, luva de obra, luva de proteção > luva látex, luva raspa, luva pigmentada, luva vaqueta, luva nitrílica, luva proteção
  tubo de silicone > silicone
  tubo de cola > cola, adesivo
  botina = bota
  protetor auricular = protetor auditivo = abafador
  máscara = respirador
  durepoxi > massa epóxi
  super bonder, superbonder > adesivo instantâneo, cola instantânea
  cola de sapateiro > adesivo contato, cola contato
  wd > desengripante
  pu = poliuretano
`;

const paint = `
  pincel = trincha
  brocha = broxa
  tinta > esmalte, látex, acrílico fosco, acrílico acetinado, acrílico brilho, spray
  tinta a óleo > esmalte sintético
  tinta de parede, látex > tinta acrílica, acrílico fosco, tinta pva
  massa pva, massa de parede > massa corrida
  thinner = tíner
  solvente, diluente > thinner, aguarrás, solvente, diluente
  spray = aerossol
  esprei, sprei > spray
  zarcão = fundo anticorrosivo
  primer = fundo
  catalisador = endurecedor
  corante = pigmento = xadrez
  grafiato > textura
  incolor = transparente
  brilho = brilhante
  bombril > palha de aço, lã de aço
  galão > 3,6l, 3,2l, 3l
  lata, latão, balde > 18l, 16l, 15l, 20l
  quarto, quartinho, 1/4 > 900ml, 800ml
`;

const spokenSizes = `
  meia, meia polegada > 1/2
  três quartos > 3/4
  três oitavos > 3/8
  polegada e meia, 1 e meia > 1 1/2
  3x4 > 3/4
  zero > 0
  dois, duas > 2
  três > 3
  quatro > 4
  cinco > 5
  seis > 6
  oito > 8
  dez > 10
  cem > 100
  mil > 1000
  mil litros > 1000l
  duplo > 2
  triplo > 3
`;

export const synonymRules = [plumbing, electrical, masonry, toolsAndHardware, paint, spokenSizes];
