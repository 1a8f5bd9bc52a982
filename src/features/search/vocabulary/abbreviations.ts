/**
 * A word, then the ways ERPs and builders shorten it. Either may be in the catalogue or in the
 * query. A short form may serve several words, and then finds them all. Plain truncations of four
 * letters or more that end in a consonant are understood without being listed.
 */
export const abbreviations = `
  abraçadeira abrac abr; acabamento acab; acetinado acet; acoplado acop acopl; acrílico acr acril
  adaptador adap adapt adp; adesivo ades; alumínio al alum; amarelo am amar aml; argamassa arg argam
  arruela arr; assento ass; azul az; bipolar bip; bivolt biv; borracha borr; branco br bco bca bc
  brilhante bril brilh; bucha bch buc; cabeça cab cb; cabo cb; cadeado cad; caixa cx cxa
  cerâmico cer ceram; chave ch chv; chuveiro chuv; cimento cim; cinza cz cza; compensado comp
  concreto conc concr; conector conec; conjunto cj conj cjto; corrugado corr corrug
  cotovelo cot cotov; cromado cr crom; curto ct cto; curva cv crv; descarga desc descarg; descartável desc; diamantado diam
  disjuntor disj dj; distribuição dist distr; dobradiça dob dobr; elétrico el elet eletr
  eletroduto eletrod elet; embutir emb; engate eng; esfera esf; esgoto esg; esmalte esm
  espátula esp espat; extensão ext; externo ext; fechadura fech; fêmea fem; ferro fe
  resistência res; reparo rep; cantoneira cant; segurança seg; banheiro banh; cozinha coz; máquina maq; lavar lav
  fibrocimento fibroc fibro; flange flg; flexível flex; fosco fosc fo; galão gl gal
  galvanizado galv gv; gaveta gav; grande gde gr gd grd; hidráulico hid hidr; impermeabilizante imperm
  incolor inc; inoxidável inox; interno int; interruptor int inter interr interrup; isolante isol
  jogo jg; joelho joe joel jl; lâmpada lamp lp; latão lat; lavatório lav lavat; longo lg; luminária lum
  luva lv; madeira mad; mangueira mang; marrom mr marr; metálico met; monopolar mono monop
  nylon nyl; pacote pct pt; parafuso par paraf pf; paralelo paral; parede par; pequeno peq pq
  phillips ph phil phs; plástico plast pl; polietileno poliet; porca porc; porcelanato porc porcel
  pressão pres press; preto pt pto pta pr; quadrado quad qd; quadro qd qdr; recozido rec recoz
  redondo red; redução red; reforçado ref refor; registro reg; rejunte rej; retenção ret
  revestimento rev revest; rígido rig; rolo rl; rosca rosc; roscável rosc rosq; sanitário san sanit
  sextavado sext sx; sifonado sif; simples simp spl; sintético sint; soberba sob; sobrepor sob sobr
  soldável sold sol sd; suporte sup; tê ter tee t; tijolo tij; tomada tom; torneira torn tor
  transparente transp; tripolar trip; tubo tb; unipolar unip; universal univ; válvula val valv
  vedação ved; verde vd vde; vergalhão verg; vermelho vm verm vml; verniz vern; zincado zinc zb zn
`;
