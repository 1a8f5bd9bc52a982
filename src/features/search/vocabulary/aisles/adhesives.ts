export const adhesives = `
  adesivo ~ cola
  tubo de silicone, cola de silicone, borracha de silicone > silicone
  durepoxi, durepox, durepoxe > massa epóxi, durepoxi ~ adesivo epóxi
  araldite, cola epóxi, poxipol > adesivo epóxi, cola epóxi, araldite ~ massa epóxi
  super bonder, superbonder, bonder, super cola, tekbond, cola instantânea, cola rápida, cola maluca > adesivo instantâneo, cola instantânea, super bonder
  cola de sapateiro, cola de sapato, cola amarela, cola de fórmica > adesivo contato, cola contato
  cascorez, cola tenaz, cola pva > cola branca
  cola de marceneiro > cola madeira ~ cola branca
  prego líquido, cola tudo, fixa tudo, monta e fixa ~ adesivo montagem, adesivo fixação, fixa tudo, adesivo híbrido
  pu = poliuretano
  pu, cola pu, sikaflex, silicone pu, veda junta > selante pu, adesivo pu, selante poliuretano, sikaflex
  selante ~ adesivo pu, sikaflex, silicone
  mastique ~ selante
  espuma de poliuretano, espuma pu, espuma de porta, espuma spray > espuma expansiva
  veda trinca, tapa trinca, sela trinca, selatrinca, massa de trinca > sela trinca, selatrinca, selante trinca, veda trinca ~ selante acrílico
  durex > fita adesiva, fita durex
  fita larga, fita de caixa, fita de empacotar > fita embalagem, fita empacotamento
  silver tape, silvertape, fita prata > fita silver, fita multiuso
  fita banana > fita dupla face
  dupla face > dp face
  wd, wd 40, antiferrugem spray, óleo spray, spray lubrificante > desengripante, lubrificante spray
  óleo singer, óleo de máquina ~ óleo máquina, óleo lubrificante
`;
