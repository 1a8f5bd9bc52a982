export const handTools = `
  carriola = carrinho de mão = carro de mão = carrinho de pedreiro = carrinho de obra
  carrinho ~ carriola
  segueta = arco de serra = serra de arco
  serrinha, serra de cano, serra de ferro, lâmina de segueta, folha de serra > lâmina serra, lâmina arco ~ arco serra
  serrinha de gesso > serrote gesso, serrote drywall
  trena ~ fita métrica
  fita métrica, metro ~ trena
  metro de pedreiro, escala métrica, metro dobrável > metro madeira, escala ~ trena
  torquês = turquesa = torquesa = turquês = troquês
  grifo = chave de tubo = chave de cano = chave grifo
  chave inglesa = chave ajustável
  chave estrela, chave cruz, chave cruzada, chave de fenda cruzada > chave phillips
  phillips = philips = filips = filipes = felipe = fillips
  chave de boca > chave fixa, chave boca ~ chave combinada
  chave de boca e estria, chave boca estrela > chave combinada
  chave l ~ chave biela, chave allen
  allen = alen = hexagonal
  chave sextavada > chave allen, chave hexagonal
  cachimbo, pito ~ soquete, chave biela
  catraca ~ chave catraca
  chave de dobrar ferro, chave de virar ferro, viradeira > chave dobra, chave dobrar
  bit, ponteira de parafusadeira, ponta de parafusadeira, ponteira phillips, ponta phillips > bits, bit, ponta parafusar, ponteira phillips
  alicate de eletricista > alicate universal
  alicate de decapar, descascador de fio, decapador, desencapador, alicate descascador > alicate desencapador, alicate decapador, alicate descascar
  alicate papagaio, bico de papagaio, alicate de encanador > alicate bomba
  alicate de crimpar > alicate crimpador
  rebitador = rebitadeira = alicate rebitador = alicate rebite = alicate pop
  corta vergalhão, tesourão de ferro, corta ferro > tesoura vergalhão, corta vergalhão, alicate corta vergalhão
  tesoura de chapa, tesoura de zinco, tesoura de calha > tesoura funileiro, tesoura aviação, tesoura chapa
  desempenadeira = desempoladeira = despoladeira = desempeno = talocha
  dentada = denteada = dente
  colher de massa, colher de obra, trolha > colher pedreiro
  caixa de massa, caixote de massa, masseira, argamassadeira > masseira, caixa massa
  balde de pedreiro, balde de massa, lata de concreto > balde concreto, balde pedreiro, balde obra, balde reforçado
  régua de sarrafear, régua de alumínio, sarrafo de alumínio > régua alumínio, régua pedreiro
  mangueira de nível, nível de mangueira, mangueira transparente > mangueira nível, mangueira cristal
  nível de bolha, nível de mão > nível alumínio, nível madeira, nível plástico, nível bolha
  fio de prumo > prumo
  linha de nylon, fio de pedreiro, linha de obra > linha pedreiro, linha nylon
  bate linha, giz de linha, linha de marcar > linha giz, giz linha
  lápis de obra, lápis de pedreiro, lápis de marceneiro ~ lápis carpinteiro
  marrão, sexta feira ~ marreta
  martelo de carpinteiro, martelo de prego, martelo de orelha > martelo unha ~ martelo madeira, martelo fibra
  marreta de borracha, martelo de piso > martelo borracha
  ponteira ~ ponteiro
  cinzel ~ talhadeira, formão
  pé de cabra ~ alavanca, arranca prego
  sargento > grampo sargento, grampo c
  morsa = torno de bancada
  cavadeira = boca de lobo = cavador = escavadeira manual
  chibanca, alvião ~ picareta
  pá de pedreiro, pá redonda, pá de obra > pá bico
  pá reta, pá de corte ~ pá quadrada, vanga
  cabo de enxada, cabo de pá ~ cabo madeira
  peneira de areia, peneira de pedreiro ~ peneira aro, peneira
  faca de corte, cortador ~ estilete
  lâmina de estilete, refil de estilete > lâmina estilete
  aplicador de silicone, pistola de silicone, revólver de silicone, pistola de pu > pistola silicone, aplicador silicone, pistola aplicadora
  maleta de ferramentas ~ caixa ferramentas, bolsa ferramentas
  escova de ferro, escova de arame > escova aço
  grosa ~ lima
  pedra de amolar, amolador > pedra afiar, afiador, pedra amolar
  escada de abrir, escada tesoura ~ escada degraus, escada alumínio
`;
