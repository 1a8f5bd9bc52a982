export interface ThingRule {
  /** The first word of a line or of a name. */
  things: string;
  /** Other words with which its name may start. */
  heads?: string;
  /** What the counter hands over to whoever does not say. */
  usual?: string;
  /** Will do, after the usual. */
  minor?: string;
  /** Must be chosen, though in other goods it is a mere finish. */
  telling?: string;
  /** Never handed over unasked. */
  special?: string;
  /** Its colour is the buyer's to choose. */
  isByColour?: true;
  /** A name that says `sem` one of these is another article. */
  needs?: string;
}

const OTHER_PIPEWORK = `ppr cpvc cobre galvanizado ferro metal latão bronze inox aço pex pead
  polietileno eletroduto conduíte condulete azul bucha lr visita transposição quente irrigação dreno
  drenagem corrugado perfurado pba defofo ocre reforçado r engate mangueira gás anel fácil`;

/** Every rule that names a thing holds for it. */
export const thingRules: readonly ThingRule[] = [
  {
    things: 'joelho cotovelo curva tê t luva cap tampão união junção niple nipel plug tubo cano',
    usual: '90graus 90 pvc marrom branco água fria série normal pb bb bbb',
  },
  {
    things: 'joelho cotovelo curva tê t cap união junção',
    special: `${OTHER_PIPEWORK} 45graus 45`,
  },
  { things: 'luva', special: OTHER_PIPEWORK, usual: 'proteção segurança epi par' },
  { things: 'junção', usual: '45graus y' },
  { things: 'niple nipel', usual: 'duplo rosca roscável' },
  { things: 'tubo cano', usual: '6m', special: `${OTHER_PIPEWORK} roscável concreto` },
  {
    things: 'adaptador flange',
    heads: 'adaptador',
    usual: 'pvc soldável curto rosca bolsa água fria caixa anel',
  },
  { things: 'redução bucha adaptador registro', special: 'ppr cpvc pex cobre galvanizado' },
  { things: 'redução bucha', usual: 'pvc água fria', minor: 'excêntrica' },
  { things: 'registro', usual: 'latão forjado metal bruto bitola' },
  {
    things: 'caixa caixinha reservatório',
    usual: 'polietileno tampa pvc plástico amarelo eletroduto flexível corrugado',
    needs: 'tampa',
  },
  { things: 'caixa reservatório', special: 'tanque fibra poliéster pluvial octogonal aço' },
  {
    things: 'sifão',
    usual: 'sanfonado extensível flexível plástico pvc',
    minor: 'cromado',
    special: 'copo',
  },
  { things: 'engate rabicho', usual: 'flexível pvc plástico 1/2', minor: 'cromado' },
  { things: 'assento', usual: 'sanitário oval plástico branco', minor: 'almofadado' },
  {
    things: 'vaso bacia privada',
    usual: 'sanitário louça branco sifão aparente',
    special: 'acoplada pcd',
  },
  {
    things: 'chuveiro ducha',
    usual: 'branco elétrico temperaturas t',
    special: 'higiênica frio',
  },
  { things: 'pu silicone', heads: 'selante adesivo cola' },
  { things: 'cola adesivo', usual: 'plástico' },
  {
    things: 'fita veda teflon',
    heads: 'fita',
    usual: 'preto 18mm 19mm adesiva pvc',
    special: 'fusão',
  },

  {
    things: 'fio cabo cabinho',
    usual: 'flexível 100m 750v 450 cobre isolação pvc classe antichama bwf b',
    special:
      'pp paralelo coaxial rede nu aço alumínio multipolar rígido sólido kv cobertura telefone halogenado condutores',
    isByColour: true,
  },
  {
    things: 'eletroduto conduíte mangueira',
    usual: 'corrugado flexível amarelo pvc',
    special: 'laranja reforçado pead metálico galvanizado',
  },
  {
    things: 'disjuntor',
    usual: 'din dim curva termomagnético iec',
    minor: 'b',
    special: 'nema dr moldada',
  },
  {
    things: 'tomada',
    usual: 'branco 250v placa conjunto montado suporte embutir',
    minor: 'módulo',
    special: 'telefone rede usb rj polarizada interruptor sistema',
  },
  {
    things: 'interruptor',
    usual: 'branco 1 tecla 10a 250v placa conjunto montado suporte embutir',
    minor: 'módulo',
    special: 'paralelo intermediário bipolar pulsador tomada campainha sistema',
  },
  {
    things: 'lâmpada refletor painel luminária spot plafon',
    usual: 'branco led bulbo e 27 bivolt frio 6500 k base formato ip 65',
    minor: 'neutro quente',
    special:
      'filamento tubular vela bolinha dicroica fluorescente incandescente rgb verde azul vermelho',
  },

  {
    things: 'cimento',
    usual: 'cp 2 32 f 50kg portland composto cinza',
    minor: 'z',
    special: 'branco queimado ari cola asfáltico',
  },
  { things: 'cal', usual: 'hidratada ch 3 20kg argamassa', special: 'pintura virgem' },
  { things: 'areia', usual: 'lavada', special: 'filtrante aterro' },
  { things: 'brita pedra pedrisco', heads: 'pedra', usual: 'britada pedrisco' },
  {
    things: 'argamassa',
    usual: 'colante cinza 20kg interno externo',
    telling: 'multiuso',
    special: 'branco impermeabilizante',
  },
  {
    things: 'rejunte',
    usual: 'cimentício flexível 1kg',
    special: 'epóxi acrílico porcelanato',
    isByColour: true,
  },
  { things: 'gesso', usual: 'pó', special: 'cola acartonado' },
  {
    things: 'tijolo bloco',
    usual: 'cerâmico vazado alvenaria vedação furos horizontal',
    special: 'aparente estrutural canaleta vidro laminado celular',
  },
  {
    things: 'vergalhão ferro aço',
    heads: 'aço',
    usual: 'ca 50 12m vergalhão',
    special: 'solda dobrado transferência chato',
  },
  { things: 'telha', usual: 'ondulada amianto', minor: 'resinada esmaltada' },
  { things: 'tábua sarrafo caibro ripa pontalete', usual: 'pinus madeira 3m' },
  { things: 'compensado madeirite', usual: 'resinado', special: 'naval' },
  {
    things: 'piso porcelanato revestimento azulejo pastilha',
    usual: 'cerâmico',
    telling: 'polido acetinado brilhante fosco natural',
    isByColour: true,
  },
  { things: 'lona', usual: 'plástica preto' },

  { things: 'prego', usual: 'cabeça aço', special: 'telheiro anelado ardox', needs: 'cabeça' },
  {
    things: 'parafuso',
    usual: 'chipboard cabeça chata phillips bicromatizado aço',
    minor: 'panela zincado',
  },
  { things: 'porca', usual: 'sextavada' },
  { things: 'arruela', usual: 'lisa', special: 'pressão' },
  {
    things: 'bucha',
    usual: 'nylon plástica parede',
    minor: 'anel aba s',
    special: 'gesso oco parafuso',
  },
  { things: 'arame', special: 'farpado solda' },
  { things: 'mão', heads: 'cantoneira suporte' },
  { things: 'janela', usual: 'correr' },
  { things: 'metalon', usual: 'preto 6m' },
  { things: 'esmalte verniz spray látex', heads: 'tinta' },
  { things: 'aguarrás thinner', heads: 'diluente solvente' },
  { things: 'disco', usual: 'aço metal ferro' },
  { things: 'cadeado', usual: 'latão' },
  { things: 'abraçadeira', minor: 'preto' },

  {
    things: 'tinta látex acrílico',
    usual: 'acrílica látex fosco neve parede',
    minor: 'pva',
    special: 'spray esmalte piso emborrachada epóxi asfáltica impressora telha gesso',
    isByColour: true,
  },
  {
    things: 'esmalte',
    usual: 'sintético brilhante brilho neve',
    special: 'spray água',
    isByColour: true,
  },
  {
    things: 'verniz stain',
    usual: 'brilhante incolor solvente',
    minor: 'marítimo',
    special: 'spray',
    isByColour: true,
  },
  { things: 'spray', usual: 'brilhante 400ml', minor: '350ml 360ml 300ml', isByColour: true },
  { things: 'textura grafiato corante', usual: 'líquido', isByColour: true },
  { things: 'massa', usual: 'pva', special: 'acrílica' },
  { things: 'silicone', usual: 'acético incolor transparente', minor: 'neutro' },
  {
    things: 'rolo rolinho',
    usual: 'pintura',
    minor: 'antigota sintética carneiro mista',
    special: 'epóxi textura',
  },
  { things: 'pincel trincha', usual: 'cerda látex', minor: 'médio gris', special: 'artístico' },
  { things: 'lixa', usual: 'grão folha', special: 'disco rolo cinta tira' },

  {
    things: 'martelo marreta enxada pá picareta vassoura rodo',
    usual: 'cabo unha madeira',
    needs: 'cabo',
  },
  { things: 'colher', usual: 'pedreiro', minor: 'canto reto redondo' },
  { things: 'trena', usual: 'aço', special: 'fibra' },
  { things: 'estilete', minor: 'plástico metálico largo' },
  { things: 'carrinho carriola', usual: 'aço pneu câmara caçamba' },
  { things: 'escada', usual: 'abrir', special: 'extensível banqueta' },
  {
    things: 'óculos capacete bota botina máscara',
    usual: 'proteção segurança incolor respiratória antirrisco elástico',
  },
];
