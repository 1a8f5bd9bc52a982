/** What the counter hands over to whoever does not say which kind. It only breaks ties. */
export const usualKinds = `
  joelho, cotovelo, curva > 90, soldável, pvc
  tubo, cano, luva, tê, t, cap, união, adaptador > soldável, pvc
  fio, cabo, cabinho > flexível, 750v
  cimento > cp 2, 50kg
  cal > hidratada
  areia > média
  argamassa > colante
  ferro, vergalhão > ca 50
  conduíte, eletroduto > corrugado
  lâmpada > led
  disjuntor > din
  caixa d'água > polietileno
  bucha > nylon
  tinta > acrílica
  prego > cabeça
  tijolo > furos
`;

/** Kinds that whoever wants one asks for by name. */
export const specialKinds = 'redução correr infantil industrial coletor';
