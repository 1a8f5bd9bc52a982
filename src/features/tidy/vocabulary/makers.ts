/**
 * Makers by the department in which they are at home, as they spell themselves. In brackets: their
 * other spellings and product lines. A `?` marks a name that is also a word, a colour or a place,
 * and counts only on that department's goods.
 */
export const makers = {
  Pintura: `
    Suvinil, Glasu, Glasurit, Coral? (Coralit, Coralar, Coralmur, Decora?, Rende Muito, Pinta Piso?),
    Sherwin-Williams (Sherwin, Williams, Metalatex, Novacor, Kem Tone, Kemtone, Aquacryl), Lukscolor (Luksclean), Eucatex, Renner,
    Anjo?, Iquine, Hidracor, Hydronorth, Killing, Dacar, Resicolor, Maza, Futura?, Ciacollor, Brasilux, Leinertex,
    Verbras, Qualyvinil, Ibratin, Montana? (Osmocolor, Pentox), Sayerlack (Polisten, Poliulack),
    Sparlack (Cetol), Ypiranga, Hammerite, Ferrolack, Colorgin, Chemicolor, Tekspray, Radcolor, Mundial Prime,
    Rust-Oleum, Xadrez?, Lazzuril (Lazzudur, Lazzumix), Wanda, Sikkens, PPG, Axalta, DuPont, Skylack, Farben,
    Maxi Rubber, Roberlo, Autoluks, Natrielli, Itaqua, Gol?, Luztol, Solventex, Atlas?, Condor?, Castor?, Roma?,
    Compel, Purplex, Indasa, Mirka, SIA, Autoamerica, Tatu?, Adere, Arprex, DeVilbiss, Wimpel, Steula, Allchem, Bellinzoni,
    Universo?, Grafftex, Lanxess, Carplast, Iberê, Salisil, Norton, Carborundum
  `,
  Hidráulico: `
    Tigre (Tigreflex, Aquatherm), Amanco, Krona, Fortlev, Plastilit, Corr Plastik, Plastubos, Multilit, Cardinali?,
    Deca, Docol, Fabrimar, Lorenzetti (Loren, Lor?, Lorenduchas), Hydra, Corona?, Fame, Zagonel, Sintex, Cardal,
    Herc, Astra, Blukit, Censi, Cipla, Celite, Incepa, Icasa, Logasa, Roca?, Meber, Perflex?, Esteves, Viqua, Japi,
    Tupy, Eluma, Acqualimp, Bakof, Dancor, Anauger, Ferrari?, Komeco, Rinnai, Franke, Ghel Plus, Tupan, Durín,
    Plasbohn, Rainha?, Garden?, Stéfani, Aliança?, Polytubes, Unifortte, Higiban, Kelly?, Granplast
  `,
  Elétrico: `
    Schneider, Pial, Legrand, Siemens, Steck, WEG, ABB, Soprano, Ilumi, Margirius, Alumbra, Iriel, Pluzie,
    Radial?, Perlex, Mec-Tronic, Enerbras, Romazi, Sil?, Cobrecom, Corfio, Prysmian, Nambei, Condumig, Megatron,
    Induscabos, Philips?, Osram, Ourolux, Taschibra, Avant, Elgin, Empalux, Kian, Galaxy?, G-Light, Blumenau?, Brilia,
    Intelbras, Exatron, Qualitronix, Wago, Clamper, Daneva, Force Line, Wetzel, Daisa, Hellermann, Decorlux, Intelli,
    Ventisol, Arge, Minipa, Andaluz, Cemar, Brum, Foxlux
  `,
  Ferramentas: `
    Tramontina, Vonder, Bosch, Makita, DeWalt, Stanley, Black+Decker (Black e Decker), Skil, Dremel, Irwin,
    Starrett (Starret), Gedore, Belzer, Robust, Mayle, Sata?, Worker, Nove54, Eda, MTX, Sparta, Fertak, Thompson,
    Brasfort, Lotus?, Western, Bestfer, Cortag, Momfort, Famastil, Collins, Paraboni, Pacetta, Tenace, Nicholson,
    Lufkin, Rocast, Heller, Tyrolit, Lynus, Wap, Kärcher, Einhell, Schulz, Motomil, Menegotti, Stihl, Trapp, Toyama,
    Esab, Botafogo, Alulev, Mor?, Maestro?, Fischer, Guarany, Kala, Disflex, Ingco, Hitachi, Milwaukee, Beltools
  `,
  Ferragens: `
    Pado, Papaiz, Stam, Haga, Arouca, La Fonte, Imab, Silvana, Gold?, Land?, 3F?, Yale, Synter, Ciser, Jomarca,
    Belenus, Âncora?, Bemfixa, Sfor, Ivplast, Gerdau, Belgo, Morlan, Häfele, FGV, Merkel, Rocha?, Colson, Schioppa
  `,
  Materiais: `
    Votorantim (Votoran, Votomassa), Cauê, Itambé, Ciplan, Mizu, Holcim, CSN, Itaú?, Quartzolit, Portokoll, Fortaleza?,
    Ceramfix, Rejuntabrás, Argatex, Vedacit (Vedapren, Vedatop, Neutrol, Vedalit, Bianco?), Sika (Sikaflex, Sikatop, Igol),
    Viapol (Viaplus), Denver, Bautech, Dryko, Mactra, Tecryl, Brasilit, Eternit, Imbralit, Onduline, Precon, Placo,
    Knauf, Portobello, Eliane, Portinari, Ceusa, Cecafi, Delta?, Embramaco, Formigres, Duratex, Sasazaki, Gravia
  `,
  Segurança:
    'Marluvas, Bracol, Fujiwara, Kalipso, Danny, Volk, Carbografite, Delta Plus, Plastcor, Vulcabras',
  Papelaria: 'Bic, Pilot, Faber-Castell, Acrilex, Tilibra, Adelbras, Eurocel',
  Diversos: `
    3M (Scotch), Cascola (Cascorez), Tekbond, Loctite (Super Bonder, Durepoxi), Henkel, Araldite, Brascola, Amazonas?,
    Pulvitec, Unipega, Almata, WD-40, Orbi, White Lub, Duracell, Rayovac, Panasonic, Energizer, Eveready, Jimo, Raid,
    Baygon, SBP, Bombril, Bettanin, Ypê?, Veja?, Sanremo, Plasútil, Arqplast, Nutriplan, Termolar, Invicta,
    Genco, HTH, Hidroall, Forth, Vonixx, Arno, Walita, Mondial, Britânia, Brastemp, Consul, Electrolux, Dako
  `,
};

/** After these, a maker is what the product fits or imitates. */
export const likenessWords = 'para tipo similar simila compatível padrão modelo serve';

/** Spare parts are named after the maker that they fit, whoever made them. */
export const spareParts = `
  resistência reparo refil carvão copo espalhador acabamento canopla cilindro controle vela borracha peso
`;

/** Goods whose `3M` is the maker. On a pipe or a tape measure it is three metres. */
export const madeBy3M = `
  fita lixa tira disco hookit trizact máscara respirador filtro cartucho óculos protetor abafador massa cera boina
  adesivo cola esponja pano líquido polidor primer folha fibra spray pasta selante espuma
  lixadeira politriz prato taco pistola limpeza
`;

/** Foreign words of the trade, which look like brands and are not. */
export const loanWords = `
  spray premium standard light plus max maxi master super ultra mega mini top flex soft clean color colors
  classic gold silver black white blue green red grey gray yellow off inox nylon bivolt led kit click slim
  smart turbo power pro eco mix fix box drywall primer thinner stain wash tape flap velcro torx allen philips phillips
  split inverter wall hi bolt steel deck spot plug bits chip chipboard zamac látex pex duplex triplex mop rack
  nobreak dimmer driver design decor home express extra hobby full fast high low new line tech ice sky fresh baby
  clear coat base pad kraft bond stop jet quick twist gloss matt flat schedule cord patch airless strip
`;
