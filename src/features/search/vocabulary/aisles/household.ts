export const household = `
  vassourão, vassoura de rua ~ vassoura gari, vassourão
  piaçava = piaçaba = piassava
  esfregão ~ mop
  cândida, quiboa, água sanitária > água sanitária, cloro, hipoclorito
  soda ~ soda cáustica
  creolina ~ desinfetante
  saco preto > saco lixo
  lata de lixo, cesto de lixo, balde de lixo > lixeira
  pregador = prendedor de roupa
  fio de varal > corda varal
  registro de gás, válvula de gás, click de gás, relógio de gás > regulador gás
  botijão ~ gás
  vela de filtro, refil de filtro ~ vela, refil
  canetão, pincel atômico, caneta de retroprojetor > marcador permanente, pilot
  bombona ~ galão
`;
