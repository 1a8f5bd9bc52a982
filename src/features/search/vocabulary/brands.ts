import { setOf } from './set-of.ts';

/** Makers whose name is no other word of the trade, folded. Another's product may do as well. */
export const brands = setOf(`
  tigre amanco krona fortlev plastilit astra herc deca docol celite incepa icasa lorenzetti fame
  zagonel blukit censi fabrimar acqualimp
  votoran votorantim caue itau nassau quartzolit portokoll fortaleza gerdau belgo arcelor eternit
  brasilit vedacit sika viapol
  coral suvinil sherwin eucatex lukscolor iquine colorgin sparlack renner anjo atla condor norton
  pial legrand schneider steck siemen weg ilumi sil corfio cobrecom osram taschibra
  avant elgin ourolux intelbra
  tramontina vonder bosch makita dewalt stanley irwin starrett gedore worker famastil momfort
  pado papaiz stam soprano alianca haga ciser fischer tekbond cascola loctite
`);
