export const wording = `
  3x4 > 3/4
  duplo ~ 2
  triplo ~ 3
  2 ~ duplo
  3 ~ triplo
  cortar > corte
  soldar > solda
  polir > polimento
  pintar > pintura
  lixar > lixa
  limpar > limpeza, limpa
  vedar > vedação, veda
  fixar > fixação, fixador
  assentar > assentamento
  rebocar > reboco
  podar > poda
  embutido > embutir
  fora, exterior > externo
  dentro, interior > interno
  chão > piso
  telhado ~ telha
  carro > automotivo
  comprido > longo
  jogo = kit = conjunto
`;
