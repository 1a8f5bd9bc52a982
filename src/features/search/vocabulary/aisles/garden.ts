export const garden = `
  mangueira de quintal, mangueira de água, mangueira de regar, mangueira de lavar, borracha de água > mangueira jardim
  quintal ~ jardim, externo
  esguicho = bico de mangueira = pistola de mangueira = revólver de mangueira
  emenda de mangueira > união mangueira, emenda mangueira, reparador mangueira
  bico de torneira, adaptador de mangueira, conector de mangueira ~ engate rápido, bico torneira, adaptador torneira
  irrigador, molhador, chuveirinho de jardim > aspersor
  borrifador = pulverizador = bomba de veneno = bomba costal
  rastelo = ancinho
  rastelo, vassoura de jardim, vassoura de folha, vassoura de grama ~ vassoura grama, vassoura metálica, vassoura jardim
  tesoura de podar, podão, tesoura de jardim, tesoura de planta, alicate de poda > tesoura poda
  tesoura de grama, tesoura de cerca viva > tesourão, tesoura grama
  cortador de grama, máquina de cortar grama, roçadeira ~ aparador grama, cortador grama, roçadeira
  fio de roçadeira, nylon de roçadeira, fio de nylon, fio de aparador > fio nylon, linha nylon, fio roçadeira
  terçado > facão
  enxadeco ~ enxadão
  adubo = fertilizante
  adubo ~ húmus, esterco
  terra preta, terra de planta, terra de jardim > terra vegetal, terra adubada ~ substrato
  sombrite = tela de sombreamento = tela sombrero
  grama em placa, tapete de grama > grama
  vaso de planta, vaso de flor ~ vaso plástico, jardineira
  mata mato, veneno de mato, roundup, randap, herbicida > mata mato, herbicida, glifosato
  veneno de cupim, mata cupim, remédio de cupim, jimo, cupim > cupinicida ~ imunizante
  veneno de rato, mata rato, raticida, remédio de rato > raticida, veneno rato
  veneno de formiga, mata formiga, formicida > formicida, veneno formiga
  veneno de barata, mata barata, baraticida > baraticida, veneno barata ~ inseticida
  veneno ~ inseticida
  veneno de mosquito, veneno de pernilongo, baygon > inseticida
  armadilha de rato, pega rato, cola de rato > ratoeira
  cloro de piscina ~ cloro, hipoclorito
  barrilha ~ elevador ph
`;
