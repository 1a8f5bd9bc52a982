export const timber = `
  madeirite, madeirit, maderite, maderit > compensado, chapa compensada, madeirite
  chapa de madeira ~ compensado, mdf, osb
  eucatex, duratex ~ chapa fibra, chapa dura
  fórmica > laminado melamínico
  barrote ~ caibro, pontalete
  pontalete ~ caibro, escora
  ripão ~ sarrafo
  terça, linha de telhado ~ viga
  tábua de caixaria, tábua de forma, tábua de andaime > tábua pinus, tábua
  pinho = pinus
  pau de escora, escora de eucalipto, eucalipto tratado ~ madeira roliça, escora
  batente = marco = caixonete = aduela = portal = forra
  alizar = alisar = guarnição = vista
  porta de pvc, porta sanfona ~ porta sanfonada
  porta prancheta, porta oca, porta lisa ~ porta lisa, porta semioca
  vitrô, vitro, vitraux, báscula, basculhante > janela basculante, basculante, vitrô ~ janela maxim
  basculante ~ janela basculante
  maximar = maxim ar
  veda porta, rodinho de porta, veda fresta > veda porta, veda fresta
  metalon = metalão = tubo quadrado = tubo retangular
  ferro chato = barra chata
  ferro l, perfil l > cantoneira
`;
