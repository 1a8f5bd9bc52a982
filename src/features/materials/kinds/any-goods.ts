// What a word of a name means for a line that did not ask for it. A thing's own rule, in
// by-thing.ts, comes first.

/** It makes another article, which whoever wants it asks for by name. */
export const specialWords = `redução reduzido correr duplo triplo infantil industrial coletor
  reparo refil resistência kit jogo conjunto suporte adaptador emenda mini gigante alongado prolongado
  drywall automotivo descartável recarregável inteligente wifi solar sensor magnético refratário
  invertido articulado retrátil telescópico blindado térmico acústico decorativo usado defeito
  avariado locação aluguel moto bicicleta sobrepor pneumático hidráulico bateria laser
  digital autotravante borboleta meio meia acessível apenas`;

/** It tells apart things that will not do for one another. */
export const tellingWords = `fino médio grosso pequeno grande curto longo largo estreito alto baixo
  leve pesado liso dentado redondo quadrado retangular chato oval reto curvo macho fêmea interno
  externo esquerdo direito lateral madeira metal ferro aço plástico pvc alumínio borracha vidro concreto
  cerâmica cobre latão nylon louça porcelana espuma parede mesa teto piso embutir cozinha banheiro
  lavatório tanque jardim pia esgoto soldável roscável rosca quente unipolar bipolar tripolar
  monopolar uni bi tri mono fenda phillips gaveta pressão esfera acabamento bruto válvula
  piscina cego fibrocimento inox estrutural vedação p m g gg xg pp pq md gd`;

/** Only a finish or a grade. The name that says fewest of them is the usual one. */
export const minorWords = `galvanizado niquelado oxidado escovado fosfatizado bicromatizado
  acetinado brilhante brilho semibrilho semi fosco premium econômico econ profissional extra super
  ultra plus luxo reforçado importado imp emborrachado oitavado trava secagem rápido proteção eco
  essencial lavável antimofo rende muito original orig especial encomenda antichama`;

/** It says nothing of which article it is. */
export const idleWords = `cor tipo modelo ref referência tamanho medida diâmetro dn d e h l c ø
  nominal seção comprimento largura altura espessura capacidade peso nbr norma uso geral comum
  normal simples único standard stand tradicional convencional padrão universal nacional popular
  multiuso promo promoção oferta sob linha varejo cada unidade peça embalagem saco sc ensacado caixa
  cx rolo lata balde galão barrica pote pacote barra frasco bisnaga cartela metro cores sortido
  polido zincado cromado natural predial residencial obra construção posto jazida fornecedor pedreira
  retirado frete transporte incluso incluído inclui não coletado aproximadamente bwg abs qualquer`;
