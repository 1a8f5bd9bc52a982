export const electrical = `
  fio, cabinho > cabo flexível, cabo cobre flexível, fio flexível, cabinho ~ cabo
  cabo ~ fio
  fio rígido, fio duro, cabo rígido > fio sólido, fio rígido, cabo rígido
  fio paralelo, fio duplo, cabo paralelo, cordão paralelo, fio de abajur > fio paralelo, cabo paralelo, cordão
  fio de antena, cabo de antena, cabo de tv, fio de tv > cabo coaxial
  cabo de internet, fio de internet, cabo de rede, cabo lan > cabo rede, cabo utp, cabo par trançado, patch cord
  fio pp > cabo pp
  internet > rede, rj45
  conduíte = eletroduto
  cano de luz, cano de fio, tubo de fio, cano elétrico, tubo elétrico > eletroduto, conduíte
  mangueira corrugada, mangueira de luz, mangueira de fio, mangueira amarela, mangueira elétrica, tigreflex, garganta, corrugado > eletroduto corrugado, conduíte
  conduíte corrugado, eletroduto corrugado, eletroduto flexível > conduíte
  condulete = daileti = dailet
  calha de fio > canaleta
  bocal = soquete = receptáculo = porta lâmpada
  benjamim = benjamin = beijamin = t de tomada = tê de tomada = adaptador tomada = pino multiplicador
  caixa de luz, caixa de tomada, caixa de interruptor > caixa luz, caixa passagem, caixa embutir, caixa 4x2, caixa 4x4
  caixa de teto, caixa de laje, caixa sextavada > caixa octogonal
  quadro de luz, quadro de disjuntor, caixa de disjuntor, quadro de energia, quadro elétrico, quadro de força, centro de distribuição, caixa de distribuição, qdc > quadro distribuição, caixa distribuição, centro distribuição
  caixa de relógio, caixa de medidor, caixa padrão > caixa medidor, caixa medição, caixa padrão
  pente > barramento
  espelho ~ placa
  espelho de tomada, tampa de tomada, espelho de luz, espelho de interruptor > placa 4x2, placa 4x4, espelho 4x2, espelho 4x4 ~ placa
  espelho cego, tampa cega > placa cega, tampa cega, espelho cego
  apagador, botão de luz, tecla de luz > interruptor
  tecla = seção = sc = sessão
  three way, tree way, triway, vai e vem, hotel > paralelo
  four way > intermediário
  botão de campainha, interruptor de campainha > pulsador, interruptor campainha
  cigarra ~ campainha
  dimmer = dimer = variador de luminosidade
  tomada externa, tomada de fora, tomada aparente > tomada sobrepor, tomada sistema
  aparente > sobrepor
  chave de luz, chave geral, automático de luz > disjuntor
  monopolar = unipolar = monofásico = 1p = 1 polo = uni = mono
  bipolar = bifásico = 2p = 2 polos = bi
  tripolar = trifásico = 3p = 3 polos = tri
  disjuntor simples > disjuntor unipolar, disjuntor monopolar, disjuntor uni
  disjuntor duplo > disjuntor bipolar, disjuntor bi
  disjuntor triplo > disjuntor tripolar, disjuntor tri
  din > dim
  dr, idr, disjuntor dr > dispositivo dr, interruptor dr, interruptor diferencial, disjuntor dr, dr
  dps, protetor de surto > dps, dispositivo dps, protetor surto
  terra > aterramento
  barra de aterramento, vara de aterramento, haste de cobre, barra de cobre, copperweld > haste aterramento
  enforca gato, engasga gato, fita hellerman, hellerman, tairape, lacre plástico, cinta plástica, fita de nylon > abraçadeira nylon, abraçadeira plástica
  presilha, lacre ~ abraçadeira nylon, abraçadeira plástica
  miguelão, grampo de fio, prendedor de fio, prego de fio > fixa fio, fixa cabo, fixador fio, grampo fio
  fita de alta tensão, autofusão, auto fusão > fita autofusão, fita auto fusão, fita isolante borracha
  fita de fio, fita preta > fita isolante
  espaguete > termo retrátil, termorretrátil
  sindal > conector barra, borne
  emenda de fio ~ conector
  régua de tomada, régua elétrica > filtro linha ~ extensão
  passa fio, passafio, guia de fio, puxa fio, sonda, guia passa fio, guia passafio > passa fio, guia fio, passafio
  pino > plugue, plug
  plugue, plug ~ pino
  tomada macho, ponta de tomada, plug de tomada, plugue macho, plug macho > plugue macho, pino macho, plug macho
  tomada fêmea, plugue fêmea, plug fêmea > plugue fêmea, pino fêmea, plug fêmea
  chave teste, chave de teste, busca polo, testador de energia > chave teste, detector tensão
  multiteste, multitester, voltímetro > multímetro
  110v = 127v
  110 ~ 127v
  127 ~ 110v
  110v, 127v, 220v, 110, 127, 220 ~ bivolt
  pilha palito > pilha aaa
  pilha pequena > pilha aa
  pilha grande > pilha d
  pilha quadrada, pilha de 9v > bateria 9v, pilha 9v
  pilha moeda, bateria moeda, pilha de relógio > bateria lítio, bateria cr, bateria lr
  pilha ~ bateria
  porteiro eletrônico = interfone
  fio terra > cabo flexível verde, fio verde ~ cabo flexível
  conector de fio ~ conector emenda, conector torção, conector barra, conector wago
  tomada com interruptor, tomada com apagador > interruptor tomada
`;
