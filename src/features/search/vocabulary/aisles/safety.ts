export const safety = `
  luva de pedreiro, luva de obra, luva de proteção, luva de trabalho, luva de segurança, luva de mão > luva látex, luva raspa, luva pigmentada, luva vaqueta, luva nitrílica, luva proteção, luva epi
  luva de couro, luva de soldador > luva raspa, luva vaqueta, luva couro
  luva de borracha > luva látex, luva borracha ~ luva nitrílica
  luva de pano, luva de bolinha, luva de algodão, luva de malha > luva pigmentada, luva tricotada, luva malha, luva algodão
  botina ~ bota
  bota ~ botina
  bota de borracha, galocha, bota 7 léguas, bota de água, bota de chuva > bota pvc, bota borracha
  bota de couro, sapatão, sapato de segurança, calçado de segurança, bota de pedreiro, bota de segurança > botina, bota segurança
  bico de aço, bico de ferro > biqueira, bico aço
  protetor auricular, protetor auditivo, protetor de ouvido, tampão de ouvido, plug de ouvido, protetor de orelha > protetor auricular, protetor auditivo ~ abafador
  abafador, fone de proteção > abafador, protetor concha
  máscara = respirador
  máscara de pó, máscara de poeira > máscara pff, respirador pff, máscara descartável
  n 95 > pff2
  viseira, protetor de rosto > protetor facial
  escudo de solda, capacete de solda > máscara solda
  óculos escuro > óculos fumê, óculos cinza
  cinto de segurança, cinto de altura, cinturão, cinto paraquedista > cinturão, cinto paraquedista, cinto segurança
  cinta de coluna, cinta lombar, cinta ergonômica > cinto lombar, cinta lombar, cinta ergonômica
  fita de isolamento, fita de isolar área, fita amarela e preta, fita de sinalização > fita zebrada
  tela laranja, cerquite, tela de obra > tela tapume, tela sinalização, tela laranja
  cone de trânsito > cone sinalização
  colete de sinalização, colete luminoso > colete refletivo
  caneleira > perneira
`;
