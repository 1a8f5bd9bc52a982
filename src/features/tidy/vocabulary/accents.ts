/** Words whose accents no ending gives away. Their plurals in s are understood. */
export const accentedWords = `
  abóbora abraçadeira açaí acácia aço açúcar adereço água aguarrás alça álcool alçapão
  alumínio âmbar amazônia amêndoa amônia âncora anéis ângulo antiembaçante antirruído após
  ardósia área aréola árvore até áudio automóvel avanço avelã babaçu balança balanço balcão báscula baú
  bebê bidê boné braçadeira braço búzios cabeça cabeçote caçamba caçarola cachepô cadarço
  café cálcio calça calçada calçado calço câmara câmbio câmera camurça cânfora cânhamo cápsula catálise catálogo
  carcaça carnaúba carnê carretéis célula céu chalé chaminé chapéu círculo clichê cobogó
  comércio cômoda conduíte córdoba cortiça crepúsculo crisântemo crômio cúpula dália dálmata
  depósito diária diferença dióxido dobradiça dominó dúzia elastômero êmbolo endereço epóxi
  escápula espaçador espaçamento espaço espátula estágio exercício extraído facão falcão faísca família fêmea
  fênix flúor força fórmula fósforo fotocélula frança francês freijó fúcsia fumaça fumê gardênia gás
  gérbera glacê graça guaraná hélice holandês hortelã hortênsia iguaçu húmus içamento ímã império
  incêndio indígena índigo inglês invólucro ipê jacarandá jacaré japonês jatobá jequitibá júnior lã laço
  lâmina lâmpada lançamento lança lápis látex lençol licença lilás linhaça lírio lítio lótus louça maçã
  macacão maçaneta maçaranduba maçarico madrepérola magnésio magnólia manhã máquina maracujá mármore
  máscara matéria memória miçanga mísula módulo móveis móvel néctar névoa níquel nó núcleo número oásis óculos
  ofício óleo ônix orçamento orquídea óxido oxigênio ozônio pá pás pés painéis pântano papéis paraíso
  paralelepípedo partícula pátina pátio pé peça pedaço película pérgola pérola pêssego pétala petróleo petúnia piaçava pinça
  pincéis pirâmide pivô pó poço poliéster polímero português pré preço prédio presença rádio
  ráfia reforço régua relé relógio resíduo retrô reúso roçadeira rodapé rodízio rosé
  ruído sachê safári saída sálvia sanduíche saúde segurança sênior série serviço silício símbolo só sódio
  superfície tábua taça tâmara tapeçaria tê terça terraço telescópio titânio topázio topógrafo torquês tráfego trança trânsito três
  treliça triângulo tripé tungstênio vácuo válvula veículo véu vídea vídeo vídia vôlei vulcão zarcão zíper
`;

/** The same, for adjectives: the feminine is understood too. */
export const accentedAdjectives = `
  ácido aéreo anaeróbio centrífugo cimentício côncavo contínuo corrediço
  diluído dúctil egípcio fácil frágil geotêxtil graúdo halógeno híbrido hidráulico hidrófugo instantâneo
  líquido maciço marítimo máximo médio mediterrâneo mínimo múltiplo náutico pálido portátil próprio
  rápido reforçado retrátil rígido semirrígido semissólido sólido subterrâneo suíno tátil têxtil trançado translúcido treliçado
  último ultrarrápido úmido útil versátil volátil
  agropecuária braquiária calcária concessionária estacionária imobiliária intermediária luminária
  primária refratária rodoviária sanitária secundária viária
`;

/** They end like `acrílico`, `categoria` or `bastão` and take no accent. */
export const unaccentedWords = `
  angico aplica barrica fabrica lubrifica mexerica multiplica pelica penico purifica
  cacao curacao diretoria auditoria vistoria consultoria assessoria
`;

/** What ERPs get wrong, and the word that was meant. */
export const misspellings = `
  dijuntor disjuntor; florecente fluorescente; fluorecente fluorescente; femia fêmea
  beijamin benjamim; benjamin benjamim; submerssa submersa; catalizador catalisador
  comun comum; standart standard; starret starrett; marfin marfim; marron marrom; aerosol aerossol; agarraz aguarrás; aguarraz aguarrás
  aguaraz aguarrás; aguaras aguarrás; torquez torquês; resitência resistência
`;
