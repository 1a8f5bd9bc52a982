import type { Shelves } from './shelf.ts';

export const materials: Shelves = {
  'Cimento e Cal': 'cimento, cal, gesso, concreto, filito',
  'Argamassas e Rejuntes': 'argamassa, rejunte, graute, cimentcola, cimento cola, chapisco',
  'Areia e Pedra':
    'areia, brita, pedra britada/mão, pedrisco, cascalho, saibro, seixo, rachão, pó pedra, argila, pedra?',
  'Tijolos e Blocos': `tijolo, bloco, meio bloco, canaleta concreto/cerâmica, meia canaleta, elemento vazado, cobogó, lajota`,
  'Pré-moldados': `laje, vigota, mourão, meio fio, tubo/anel/tampa/caixa/aduela/calha/estaca/pilar concreto, tubo concreto esgoto/pluvial`,
  Aço: `vergalhão, aço, ferro ca/construção/chato, metalon, estribo, treliça, perfil, coluna aço/armada, tela/malha soldada/pop/nervurada,
    barra/chapa/cantoneira aço/ferro, chapa galvanizada, gabião, armação treliçada`,
  Telhas: 'telha, cumeeira, manta térmica/subcobertura',
  'Pisos e Revestimentos': `piso, porcelanato, revestimento, azulejo, pastilha, rodapé, soleira, peitoril, ladrilho, bloquete, paver, carpete,
    cerâmica, espaçador, nivelador, cunha, granito, papel parede`,
  Madeiras: `tábua, sarrafo, caibro, viga, ripa, prancha, pranchão, pontalete, compensado, madeirite, madeira, mdf, barrote,
    chapa mdf/compensada/madeira/osb, pilar madeira/angelim`,
  'Portas e Janelas': `porta madeira/alumínio/aço/sanfonada/correr/abrir/pronta/fogo/lisa/veneziana/pivotante, janela, vitrô, basculante, batente, portão,
    guarnição, alizar, caixonete, aduela, vidro`,
  'Forros e Drywall':
    'forro, drywall, placa/chapa gesso/cimentícia/drywall, perfil/fita/massa drywall, divisória, sanca, moldura, poliestireno, lã vidro/rocha',
  Impermeabilização: `impermeabilizante, manta, aditivo, emulsão, asfalto, membrana, hidrofugante, geotêxtil, desmoldante, piche, betume,
    primer manta/asfáltico, tinta asfáltica, argamassa impermeabilizante/polimérica, fita asfáltica/aluminizada, borracha líquida,
    vedacit, vedapren, vedatop, vedalit, neutrol, bianco, sikatop, viaplus, igol`,
};
