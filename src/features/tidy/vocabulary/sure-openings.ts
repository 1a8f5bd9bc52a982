/**
 * How far a word can be cut and still be only itself. `abraç|adeira` opens ABRAC, ABRACAD and
 * anything between; `metál.ico` opens them only before a full stop. A `~` stands for the o or a of
 * an adjective, which agrees with its noun.
 */
export const sureCuts = `
  abraç|adeira acab|amento acet|inad~ acion|amento acop|lad~ acr|ílic~ acess|ório adap|tador
  ades|iv~ adit|ivo ajust|ável almof|adad~ along.ad~ alum|ínio amar|el~ amort|ecedor anod|izad~ antiad|erente
  antiderr|apante antiferr|ugem anticorr|osiv~ aplic.ador  aquec|edor argam|assa arru|ela
  artic|ulad~ asfált|ic~ atarr|axante autoatarr|axante autobroc|ante banh|eiro barram|ento
  basc|ulante bebed|ouro bicomp|onente bip|olar biv|olt borb|oleta borr|acha brilh|ante cant.oneira
  catal|isador cavad|eira centríf|ug~ cerâm|ic~ cerej|eira churrasq|ueira chuv|eiro cim.ento
  circ.ular comb|inad~ concr|eto conec|tor conj|unto constr|ução corrug|ad~ cotov|elo coz|inha
  crom|ad~ decor.ativ~ descarg|a descart|ável desemp|enadeira desengr.ipante desent|upidor desinf|etante
  diâm.etro diamant|ad~ dig.ital dilu|ente disj|untor distrib|uição dobrad|iça econ|ômic~
  eletrod|uto eletrôn|ic~ elétr|ic~ elást|ic~ eucat|ex emb.utir emborr|achad~ encom|enda endur|ecedor
  esf|era esg|oto esmerilh|adeira espát|ula estrut|ural excênt|ric~ fechad|ura fêm|ea
  ferram|enta fibroc|imento filam|ento fluor|escente fosc|~ furad|eira galv|anizad~ gav|eta
  gelad|eira gir.atóri~ girat|óri~ gord.ura granul|ad~ hidr.áulic~ hig|iênic~ horiz|ontal
  imperm|eabilizante incl.inad~ incol|or indust|rial instal|ação interr|uptor isol|ante
  lâmp|ada lavat|ório líq|uid~ lubrif|icante lumin|ária mad|eira magn|étic~ mang|ueira máq|uina
  marít|im~ marmor.izad~ metál.ic~ mist.urador monof|ásic~ bif|ásic~ trif|ásic~ monop|olar nat.ural nervur|ad~
  niquel.ad~ nivelad|or nyl|on organiz|ador orig|inal paraf|uso paral|el~ pedr.eiro peq|uen~ perol|izad~
  pint|ura plást|ic~ plastif|icad~ pneum|átic~ polariz|ad~ polie|tileno poliést|er poliur|etano
  polim|ento polip|ropileno prem|ium prep|arador prof.issional profiss|ional prolong|ador prot.eção
  pulveriz|ador quad|rad~ recarreg|ável recoz|id~ redond|~ reduç|ão refor|çad~ rej|unte
  remov|edor retang|ular revest|imento ríg|id~ rosq|ueável rúst|ic~ sanf|onad~ sanit|ári~ seg.urança
  segm|entad~ shamp|oo selad|or semibr|ilho sext|avad~ sif|onad~ silic|one simp|les sinal.ização sinaliz|ação
  sint|étic~ sobrep|or solv|ente stand|ard subm|ers~ suv|inil telesc|ópic~ térm.ic~ torn|eira transp|arente
  trip.olar tub.ular unid|ade unip|olar univ|ersal válv|ula ved.ação verg|alhão verm|elh~ vern|iz
  vid.ro zinc|ad~
`;

/** The same, for the first word of a name. */
export const sureFirstCuts = `
  abr|açadeira arg|amassa arr|uela cad|eado cant|oneira cim|ento contr.ole conv.ersor dobr|adiça esm|alte escor.redor fech|adura fund|o inter|ruptor int.erruptor lix.a lum|inária mass|a par.afuso pinc|el
  reg|istro rep|aro res.istência resist|ência sel.ador sup|orte text|ura tij|olo tint|a tom|ada
`;

/** The same, after one of the words before the colon. The first line that fits decides. */
export const sureCutsAfter = `
  tubo joelho cotovelo curva luva tê cap união bucha adaptador registro niple cruzeta: sold|ável
  tubo joelho cotovelo curva luva tê cap união bucha adaptador registro niple plug: rosc|ável
  joelho cotovelo curva luva tê bucha junção niple engate: red|ução
  luminária spot painel plafon grelha ralo lima: red.ond~
  registro panela alicate arruela regulador: pres|são
  resistência chuveiro ducha torneira reparo refil: lor|enzetti
  parafuso: broc.ante ph|illips
  cilindro: fech.adura
  tinta base: esm|alte
  acabamento reparo canopla base prolongador volante conversor: reg|istro
  válvula caixa acabamento tubo: desc|arga
  válvula: ret|enção lav.atório
  máquina: lav.ar
  torneira: pa.rede par.ede me.sa filt.ro lav.atório jard|im
  refil: fil.tro
  cabo fio engate eletroduto: flex|ível
  interruptor placa módulo conjunto: tom|ada inter.ruptor
  placa módulo: int.erruptor
  caixa quadro: dist|ribuição pass.agem
  ar: cond|icionado
  cola adesivo: cont.ato inst.antâne~
  copo: liquid.ificador
  varão suporte: cort.ina
  suporte: prat.eleira
  disco: lix.adeira esm.erilhadeira
  grampeador grampo: tapeç.aria
  mão: franc|esa
  lâmpada: bol.inha
  terminal: isol|ad~
  tinta primer verniz massa silicone cera: autom|otiv~
  tinta esmalte verniz látex acrílico acrílica: bril|hante fo|sc~
  rolo: text|ura
  controle: vent.ilador
  espaçador nivelador rejunte argamassa: porc.elanato
  sifão varão escada cabo: extens|ível
  fechadura rosca antena uso massa área tinta caixa arandela argamassa engate antena: ext|ern~ int|ern~
  sifão: ext.ensível
  pex kit: inst.alação
`;

/** Of the short forms that search knows, those that are no mere cut and have one meaning. */
export const sureContractions = `
  cx cxa cj cjto jg bch bco bca pto pta vm vml vd vde cz cza az gde pct qdr chv
`;

/** Short forms that only this reader needs, after the word they stand for. */
export const otherContractions = `
  pequen~ pq pqn; grande gd grd; médi~ md; redond~ rd; quadrad~ qd; unidade und; peças pcs; folhas fls
  standard std; galão gl
`;

/** Two letters that are a colour in these goods, and anything at all in others. */
export const colourInitials = 'branc~ br; pret~ pt; amarel~ am; cromad~ cr';
