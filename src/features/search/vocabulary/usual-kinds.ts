/** What the counter hands over to whoever does not say which kind. It only breaks ties. */
export const usualKinds = `
  joelho, cotovelo, curva > 90, soldável, pvc, predial
  tubo, cano > soldável, pvc, predial, roscável, esgoto, 6m
  luva, tê, t, cap, tampão, união, adaptador, junção, redução, niple, plug > soldável, pvc, predial
  registro > gaveta, bruto
  fio, cabo, cabinho > flexível, 750v, flexível 750v
  cimento > cp 2, 50kg, portland
  cal > hidratada
  areia > média
  argamassa > colante
  rejunte > cimentício
  ferro, vergalhão > ca 50, vergalhão
  arame > recozido
  conduíte, eletroduto > corrugado, amarelo
  lâmpada > led, bulbo, e27
  disjuntor > din, unipolar, monopolar
  tomada > 10a, simples, 4x2, 2p
  interruptor, apagador > simples, 4x2
  caixa d'água > polietileno
  caixa de luz > 4x2
  bucha > nylon, parede
  parafuso > chipboard, phillips
  tinta > acrílica, látex
  esmalte > sintético
  massa > corrida
  rolo > lã
  prego > cabeça, polido
  tijolo > furos
  tijolinho, tijolo maciço > comum
  madeirite, compensado > resinado
  porca > sextavada, zincada
  arruela > lisa, zincada
  gesso > pó, rápido
  verniz > marítimo, madeira
  laje > convencional
  selador > acrílico, parede
  corrente > galvanizada, elo, metal
  rodo, vassoura > cabo
  fita isolante > preta
  assento, tampa, lavatório, pia > branco
  telha > fibrocimento, ondulada
  vaso, privada, bacia > sanitário, branco
  chuveiro, ducha > elétrico, temperaturas
  sifão > sanfonado, extensível, universal
  martelo > unha
  alicate > universal
  colher > pedreiro
  pá > bico
  mangueira > jardim
  silicone > acético, incolor
  lona > preta
  porta > madeira
`;

/** What a name can start with the same word and be, that nobody means by the word alone. */
export const unusualKinds = `
  tubo, cano > aço, cobre, cpvc, ppr, pex, pead, concreto, pba, defofo, dreno, corrugado, polietileno, antena, cabideiro, condulete, chuveiro, descarga, ligação, revestimento
  joelho, cotovelo, curva, tê, t, cap, tampão, união, adaptador, junção, redução, niple, plug > galvanizado, aço, cobre, bronze, cpvc, ppr, pex, pead, pba, fundido, crimpagem, eletroduto, condulete, transição, ranhurado, mandril
  luva > galvanizado, aço, cobre, bronze, cpvc, ppr, pex, pead, pba, fundido, crimpagem, eletroduto, condulete, transição
  fio, cabinho > paralelo, pp, multipolar, 2 condutores, 3 condutores, 4 condutores, halogenado, nu, coaxial, telefone, rede, alumínio, 1kv, média tensão
  cabo > multipolar, 2 condutores, 3 condutores, 4 condutores, halogenado, nu, média tensão
  ferro > solda, passar
  cimento > branco, queimado, asfáltico, refratário
  prego > dupla, sem cabeça, telheiro, telha
  tijolo > vidro, refratário
  bloco > vidro, espuma, adesivo, engate
  areia > aterro, saco entulho
  porta > cadeado, grelha, toalha, papel, sabonete, shampoo, escova, eletrodo, lâmpada, copo, filtro, vassoura, guardanapo, canudo, dente, documento
  tomada > telefone, rede, rj, tv, antena, barra, sobrepor, sistema, polarizada
  torneira > boia, bebedouro, filtro
  chuveiro > frio
  lâmpada > farol, geladeira, lanterna, negra, vapor
  disjuntor > caixa moldada, dr
  eletroduto > aço, pead
  conduíte > aço, pead, rígido
  martelo > carne, soldador, demolidor, perfurador, rompedor
  alicate > unha, amperímetro
  pá > lixo, carregadeira
  rolo > compactador
  serra > bancada
  pincel, trincha > artístico, artes, cozinha
  espátula > cozinha, silicone
  silicone > spray, automotivo, temperatura
  mangueira > incêndio, led, gás, combustível
  bucha > vegetal, eletroduto
  balde > sinalização
  caixa d'água > fibra, poliéster
  tinta, esmalte, verniz, primer, fundo > sinalização, asfáltica, spray
  massa corrida > acrílica
  fechadura > correr, papagaio, gaveta, auxiliar, digital
  interruptor, apagador > sobrepor, sistema, diferencial, campainha, tomada
  bocal > sextavado, estriado, calha
  refletor, holofote > argamassa
  telha > vidro, translúcida, policarbonato
  gesso > cola, projetado
  corrente > descarga, plástica, animais
  dobradiça > vai vem, armário
  máscara > solda
  ralo > fofo, linear
  malha, tela pop > alvenaria
  porca > suporte
  vassoura > mecânica, sanitária
  peneira > rotativa, cozinha
`;

/** The same, whatever the thing is. */
export const specialKinds = `branco gelo, mini, redução, luva correr, tê inspeção, infantil, industrial, coletor, coletora,
  horista, mensalista, locação, brinquedo, escolar`;
