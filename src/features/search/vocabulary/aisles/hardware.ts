export const hardware = `
  parabolt = chumbador = parabolte = parabold
  autobrocante = auto brocante = auto perfurante = autoperfurante = ponta broca = brocante
  autoatarraxante = auto atarraxante = atarraxante = autoatarrachante
  parafuso de madeira, parafuso de mdf > parafuso chipboard, parafuso madeira ~ parafuso soberba, parafuso phillips
  parafuso de gesso, parafuso de drywall, parafuso de gesso acartonado > parafuso drywall, parafuso trombeta, parafuso gesso
  parafuso estrela, parafuso cruz > parafuso phillips ~ parafuso chipboard
  parafuso de vaso, parafuso de privada > parafuso vaso, parafuso sanitário, parafuso bacia, parafuso fixar peça
  tirefond, tirefão > parafuso sextavado soberba
  chipboard > chip
  francês > fr
  barra roscada = barra rosqueada = barra de rosca = vergalhão roscado = vergalhão rosca
  porca travante, porca de trava, parlock > porca autotravante, porca travante
  borboleta ~ porca borboleta
  ruela > arruela
  bucha de parede, bucha plástica, bucha de parafuso > bucha nylon, bucha parede
  bucha de gesso, bucha borboleta, bucha fly > bucha drywall, bucha gesso
  bucha de tijolo, bucha de tijolo baiano, bucha de tijolo furado > bucha oco
  prego de concreto, prego de parede > prego aço
  prego duas cabeças, prego 2 cabeças, prego duplo > prego cabeça dupla
  rebite pop = rebite de repuxo
  arrebite > rebite
  pitão = olhal com rosca = gancho fechado
  escápula ~ gancho
  armador de rede, gancho de rede > gancho rede, armador
  trinco = ferrolho = tarjeta = tranca
  fecho ~ trinco, ferrolho
  aldrava = porta cadeado = orelha de cadeado
  miolo de fechadura, tambor de fechadura, segredo de fechadura, miolo > cilindro, máquina fechadura
  fechadura de entrada, fechadura da frente, fechadura de rua, fechadura de sala > fechadura externa
  fechadura de quarto > fechadura interna
  fechadura de banheiro > fechadura wc
  trinco de porta ~ maçaneta, fechadura
  dobradiça de armário, dobradiça de pressão > dobradiça caneco, dobradiça armário
  gonzo ~ dobradiça portão
  trilho de gaveta > corrediça
  mola de porta > mola aérea, mola hidráulica, mola porta
  batedor de porta, segura porta, trava porta ~ prendedor porta, fixador porta
  mão francesa = suporte prateleira
  mão francesa > cantoneira mão
  rodízio = rodinha
  roldana = polia = carretilha
  abraçadeira = braçadeira
  abraçadeira de mangueira, abraçadeira de gás ~ abraçadeira rosca, abraçadeira fim
  clips de cabo, presilha de cabo de aço > grampo cabo
  galvanizado = zincado
  nylon = náilon = nailon
  inox = inoxidável
  ferro ~ aço, metal
  metal ~ ferro, aço
  aço ~ ferro, metal
  madeira ~ amadeirado
  tela de galinha, tela de galinheiro > tela galinheiro ~ tela hexagonal
  tela de mosquito, tela de janela, tela de inseto > tela mosquiteiro, tela mosquiteira
  tela de cerca ~ alambrado, tela alambrado, tela soldada
  arame de cerca, arame de espinho > arame farpado
  grampo de cerca, prego de cerca > grampo cerca, grampo polido
  ouriço, cerca espiral > concertina
  número de casa > número residencial, algarismo
  caixa de carta, caixa de correspondência > caixa correio
  varão = bastão de cortina
  fitilho ~ barbante
  alambrado ~ tela arame
  zinco ~ galvanizado, zincado, galvalume
`;
