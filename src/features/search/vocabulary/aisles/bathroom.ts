export const bathroom = `
  privada, vaso sanitário, bacia sanitária, sanitário, patente, vaso de banheiro > bacia sanitária, vaso sanitário, bacia caixa, bacia convencional, vaso caixa, vaso convencional
  vaso > bacia sanitária, bacia caixa, bacia convencional
  tampa de vaso, tampa de privada, tampo de vaso, assento de vaso, assento de privada, tábua de vaso, tampa de vaso sanitário, tampa de bacia, tampa sanitária > assento sanitário, assento
  almofadado = acolchoado = estofado = soft
  anel de cera, cera de vaso, vedação de vaso, massa de vaso > anel vedação vaso, anel vedação bacia, anel cera
  espude = spud
  bolsa de vaso ~ spud, bolsa ligação
  descarga ~ caixa descarga, válvula descarga
  caixinha de descarga, descarga de cordinha, descarga de corda, caixa de cordinha > caixa descarga
  hidra, hydra > válvula descarga
  bengala, cano de descarga > tubo descarga
  mecanismo de caixa, kit de caixa acoplada, miolo de descarga > mecanismo, reparo caixa acoplada, kit caixa acoplada
  rabicho = engate
  chicote, ligação flexível, mangueirinha, mangueira de pia, mangueira de torneira, flexível de pia > engate, rabicho, ligação flexível
  flexível ~ engate flexível, rabicho
  sanfonado = extensível = safonado = sinfonado
  sifão ~ tubo extensível
  sifão flexível, sifão garganta, sifão corrugado > sifão sanfonado, sifão extensível
  pia de banheiro, pia do banheiro > lavatório, cuba louça, banheiro
  pia ~ cuba, lavatório, cozinha, bancada
  cozinha ~ pia
  banheiro ~ lavatório, wc
  lavabo > lavatório
  lavatório ~ banheiro, cuba
  pé de pia, pé de lavatório > coluna
  ralo de pia, ralo de tanque > válvula pia, válvula tanque, válvula americana, ralinho
  tanquinho ~ tanque
  chuveiro ~ ducha
  ducha ~ chuveiro
  lorenzetti > lor, lorenzeti, loren, maxi ducha, bella ducha
  ducha higiênica, chuveirinho de vaso, chuveirinho de privada, duchinha > ducha higiênica ~ chuveirinho
  chuveirinho ~ ducha higiênica, ducha manual, desviador
  cano de chuveiro, haste de chuveiro, tubo de chuveiro > braço chuveiro, cano chuveiro
  courinho, carrapeta, vedante, borrachinha de torneira, courinho de torneira, borracha de torneira, vedante de torneira > carrapeta, vedante, courinho ~ reparo torneira
  miolo de torneira, cartucho de torneira, castelo > reparo torneira, mecanismo torneira, mvs
  misturador ~ monocomando
  bica = bico
  pescoço de ganso > bica móvel, bica alta
  arejador = aerador
  torneira de quintal > torneira jardim
  torneira de máquina > torneira máquina ~ torneira tanque
  porta papel, porta papel higiênico, suporte de papel higiênico > papeleira, porta papel
  porta toalha, suporte de toalha, pendurador de toalha > toalheiro, porta toalha
  porta sabonete, porta sabão > saboneteira
  kit de banheiro, jogo de banheiro, acessórios de banheiro > kit banheiro, conjunto banheiro, kit acessórios
  armarinho, espelheira > armário banheiro, espelheira
  gabinete ~ armário banheiro
  barra de idoso, alça de apoio, barra de segurança > barra apoio
  torneira de tanque ~ torneira jardim, torneira máquina
  borracha de caixa acoplada, borracha de descarga > obturador, vedante saída
`;
