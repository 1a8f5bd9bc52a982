/**
 * `a > b`: a name with b need not say a. It holds for every word of a query but the thing itself, and
 * never against a name that gives another colour or material.
 */
export const impliedWords = `
  pvc, plástico > soldável, esgoto, roscável, eletroduto, conduíte, condulete, caixa luz, caixa sifonada, caixa gordura, canaleta, ralo, sifão, forro, calha pluvial
  plástico > polietileno, polipropileno, nylon, pvc, caixa água, espaçador, assento, lona
  polietileno, fibra > caixa água
  nylon > bucha parede, abraçadeira plástica
  metal, metálico > aço, ferro, inox, latão, alumínio, galvanizado, zincado, cromado, zamac, bronze, registro gaveta, registro pressão
  ferro, aço > vergalhão, prego, parafuso, arame, porca, arruela, dobradiça, corrente, metalon, cantoneira, galvanizado, zincado, barra roscada, treliça, estribo, trena, talhadeira, ponteiro, enxada, pá, carrinho mão
  cobre > cabo flexível, fio flexível, fio sólido, cabo pp, haste aterramento
  latão > cadeado, registro gaveta, registro pressão
  madeira > pinus, eucalipto, tábua, sarrafo, caibro, ripa, viga, pontalete, compensado, batente, prego, chipboard, verniz, serrote, formão, disco serra, serra circular
  louça, porcelana > vaso sanitário, bacia sanitária, lavatório
  barro, cerâmico > tijolo, telha romana, telha colonial, telha portuguesa, telha americana
  borracha > anel vedação
  couro > raspa, vaqueta, botina
  marrom > soldável
  branco > esgoto, roscável, gesso, massa corrida, cal, veda rosca, forro, sifão, engate, louça, vaso sanitário
  cinza > cimento, argamassa, condulete, fibrocimento
  preto > fita isolante, recozido, lona, eletroduto rígido
  amarelo > corrugado, conduíte, caixa luz
  azul > caixa água
  água, fria, hidráulico, encanamento > soldável, roscável, registro, torneira, mangueira, engate, sifão, bomba, boia, hidrômetro
  cano, tubo > joelho, cotovelo, luva soldável, luva esgoto, tê, cap, niple, união, curva, veda rosca, tarraxa, abraçadeira
  liso > soldável
  elétrico, energia, luz, eletricidade > chuveiro, ducha, cabo flexível, fio, tomada, interruptor, disjuntor, extensão, eletroduto, conduíte, fita isolante, quadro distribuição, lâmpada, canaleta
  elétrico > furadeira, parafusadeira, esmerilhadeira, lixadeira, serra mármore, serra circular, serra tico, martelete, plaina, politriz
  parede > bucha nylon, massa corrida, massa acrílica, tinta acrílica, acrílico fosco, látex, selador, fundo preparador, textura, tijolo, bloco, reboco, rolo lã, revestimento
  pintura, pintar, pintor, tinta > rolo lã, rolo espuma, trincha, pincel, broxa, bandeja, fita crepe, lixa, espátula, extensor
  pedreiro > prumo, nível, desempenadeira, esquadro, trena, marreta, talhadeira, ponteiro, masseira, balde, peneira, enxada, pá, carrinho mão, botina, torquês, régua, linha, broxa
  armador, carpinteiro > torquês, martelo, serrote, esquadro
  banheiro > vaso sanitário, bacia sanitária, assento, lavatório, chuveiro, ducha, ralo, caixa sifonada, papeleira, saboneteira, toalheiro, descarga
  pia, cozinha, lavatório, tanque > sifão, engate
  chuveiro > resistência, registro pressão
  porta > fechadura, dobradiça, maçaneta, batente, alizar, guarnição, ferrolho, trinco
  portão > cadeado, ferrolho, gonzo
  telhado > telha, cumeeira, calha, rufo, caibro, ripa
  piso, azulejo, cerâmico > rejunte, espaçador, nivelador, argamassa colante, argamassa ac
  segurança, proteção, epi > capacete, botina, bota, óculos, luva raspa, luva vaqueta, luva pigmentada, protetor, abafador, máscara, respirador, colete, avental
  cabeça > prego
  polido > prego
  lavada > areia
  neve > branco
  interno > argamassa ac 1, massa corrida
  externo > argamassa ac 2, argamassa ac 3, massa acrílica
  laje > manta asfáltica, manta líquida, treliça
  portland > cimento
  colante > argamassa ac
  sintético > esmalte
  sanitário > assento, vaso convencional
  flexível > engate, rabicho, conduíte, corrugado, sifão sanfonado, sifão extensível
  din > disjuntor
  led > painel, refletor
  rosca > niple, plug, galvanizado
  medir > trena
  amarrar > arame recozido, arame queimado, corda, abraçadeira
  tampa > caixa água
`;
