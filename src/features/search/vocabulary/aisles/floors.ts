export const floors = `
  azulejo > revestimento, azulejo
  cerâmica, lajota de piso ~ piso, revestimento
  piso ~ porcelanato
  piso de parede, cerâmica de parede > revestimento, azulejo
  piso de madeira, porcelanato madeira > porcelanato amadeirado, piso amadeirado
  antiderrapante = anti derrapante ~ externo, áspero
  piso de calçada, piso de quintal, piso de garagem ~ piso externo, piso antiderrapante, porcelanato externo
  paver, bloquete, piso intertravado > piso intertravado, bloco intertravado, bloquete
  paviflex > piso vinílico, placa vinílica
  rejunte = rejuntamento
  massa de rejunte, massa de rejuntar > rejunte
  cruzeta, cruzetinha, separador de piso, espaçador > espaçador, distanciador
  nivelador de piso, clips de piso ~ nivelador, espaçador nivelador, cunha niveladora
  riscadeira, cortador de piso, cortador de cerâmica, máquina de cortar piso > cortador piso, cortadeira piso, riscadeira ~ riscador
  pingadeira ~ peitoril
  baguete ~ soleira
  ácido muriático, limpa pedra, limpa obra ~ ácido clorídrico, limpa piso, removedor cimento
`;
