import { fold } from '#lib/text.ts';
import { FIELDS, OFFER_FIELDS, TIER_FIELDS, type Field } from './fields.ts';
import type { Cell } from './sheet.ts';

const FILLER_WORDS = new Set(['de', 'do', 'da', 'em', 'r', 'rs', 'brl', 'reais', 'the']);

/** `Preço de Venda (R$)`, `precoVenda` and `PRECO_VENDA` are all `precovenda`. */
export function headerKey(header: Cell): string {
  // WooCommerce's `Em estoque?` is a yes or no, and stands beside the quantity.
  if (/^(?:em estoque|in stock)\?$/i.test(String(header))) return 'instock';
  const words = fold(
    String(header)
      .slice(0, 120)
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '),
  ).split(/[^a-z0-9%]+/);
  return words.filter((word) => !FILLER_WORDS.has(word)).join('');
}

const ITEM = '(produtos?|prod|item|mercadoria|material|insumo|artigo|product)';
const CODE = '(codigo|cod|cd|code)';
const PRICE = '(precos?|prc|pr|p|valor|vlr|vl|vr|val)';
const EACH = '(unitario|unit|un|atual|final|medio)?';
const AMOUNT = '(quantidade|quant|qtde|qtd|qte|qt|saldo)';
const BARCODE = `${CODE}?(ean|gtin|upc|barras?|barcode)(13|14|ean|gtin|upc|ou|isbn)*${ITEM}?|variantbarcode|codauxiliar`;
const HANDLE = 'handle|urlhandle|identificadorurl';
const DESCRIPTION = `(descricao|descr|desc|discriminacao|description)${ITEM}?|${ITEM}description`;

/** Stands before or after `Grupo` or `Marca`, to tell that column from the one with its code. */
const inWords = (noun: string): string =>
  `(nome|descricao|descr|desc)?(${noun})${ITEM}?|(${noun})(nome|descricao|descr|desc)`;

const WHOLESALE = '(atacado|atac|wholesale|porquantidade)';
const LEAST = '(minima|minimo|min|apartir)';
const wholesalePrice = (tier: string): string[] => [
  `${PRICE}?(unitario|venda)?(no|para|p)?${WHOLESALE}(price)?${tier}`,
];
const wholesaleQuantity = (tier: string): string[] => [
  `(${AMOUNT}${LEAST}?|${LEAST})(no|para|p)?${PRICE}?${WHOLESALE}${tier}|${WHOLESALE}${tier}(${LEAST}?(${AMOUNT}|qty|quantity)${LEAST}?|${LEAST})`,
];

const weightNamed = (kind: string): string =>
  `(peso${kind}(unitario|unit)?${ITEM}?|(variant)?weight${kind}(value)?)(kgs?|quilos?|g|grs?|gramas?|grams|lbs?|oz)?`;

const OFFER = '(promocional|promocao|promo|oferta)';
/** `Data fim promoção`, `Promoção até`, `Data de término do preço promocional`. */
const offerDay = (end: string): string =>
  `(data|dt)?(${end})(dia)?(preco)?${OFFER}|(data|dt)?(preco)?${OFFER}(data|dt)?(${end})`;

/** A yes in one of these takes the product off sale. */
const INACTIVE = `${ITEM}?(inativo|desativado|bloqueado|descontinuado|foralinha|inactive|disabled)`;

/** The keys that name each field, the surest first: where a file has two, the earlier wins. */
const NAMES: Record<Field, string[]> = {
  reference: [
    `${CODE}?sku|variantsku`,
    `${CODE}(interno)?${ITEM}?|${ITEM}${CODE}`,
    `${CODE}?(referencia|reference|refer|ref)(interna|codigofornecedor)?${ITEM}?`,
    HANDLE,
    `id${ITEM}?|${ITEM}id|${CODE}${ITEM}id`,
    BARCODE,
    `${CODE}?(int|interno)`,
  ],
  name: [`(nome|name|titulo|title)${ITEM}?|${ITEM}(name|title)`, DESCRIPTION, ITEM],
  description: [
    '(html)?descricao(completa|longa|detalhada|complementar)|bodyhtml|longdescription',
    DESCRIPTION,
    'descricaocurta|shortdescription|detalhes',
  ],
  unit: [
    '(unidade|unid|und|un)(venda|comercial)?|unit',
    '(unidade|unid|und|un)(medida|med)|um|uom|unitofmeasure',
  ],
  category: [
    `(nome)?(categorias?|category|categories)(nome)?${ITEM}?((nivel)?1)?|${inWords('categoria')}`,
    inWords('grupo'),
    inWords('departamento|depto|secao|setor|familia'),
  ],
  subcategory: [
    `${inWords('subcategorias?|subcategory')}|(nome)?categoria(nome)?(nivel)?2`,
    inWords('subgrupo'),
  ],
  brand: [inWords('marcas?|brands?'), inWords('fabricante|manufacturer|vendor')],
  cost: [
    `${PRICE}?custo${EACH}|(unit)?cost(price|peritem)?`,
    `${PRICE}?compra${EACH}|purchaseprice`,
    `${PRICE}?custo.+|ultimocusto`,
  ],
  price: [
    `${PRICE}?(venda|vend|varejo)${EACH}|${PRICE}(cheio|normal)|(regular|variant|selling|retail)price`,
    // In WooCommerce this is the promotion, and stands beside a regular price.
    'saleprice',
    `(precos?|valor|vlr)${ITEM}?|${PRICE}(unitario|unit|un)|(unit)?price`,
    '(preco|price).+|(valor|vlr)?(a?vista|a?prazo|atacado|tabela)|(valor|vlr)?venda(a?vista|a?prazo|atacado|varejo|\\d)',
  ],
  stock: [
    `${AMOUNT}?(estoque|estq|est|stock)(atual|ger|geral|fisico|total|quantidade|quantity|qty)?${ITEM}?|(variant)?inventory(qty|quantity)?`,
    `(saldo|estoque|${AMOUNT})(atual|disponivel)|saldo`,
    `${AMOUNT}|quantity|qty`,
    `${AMOUNT}?(estoque|saldo)(?!gerenciado|situacao|reservado|baixo|min|max|ideal|seguranca).+`,
  ],
  ncm: [`${CODE}?ncm(sh)?${ITEM}?|class(ificacao|if)?fiscal`],
  barcode: [BARCODE],
  photo: [
    `(url|link|endereco|caminho|arquivo|nome)?(imagem|imagens|fotos?|images?|img|photo)(principal|externas?|url|src|path)?${ITEM}?1?`,
  ],
  active: [
    `(exibir)?${ITEM}?(ativo|active)|situacao|status`,
    'publicado|published|exibirnaloja',
    INACTIVE,
  ],
  featured: ['destaque|(is)?featured'],
  step: [
    `${AMOUNT}?(multiplos?|multipla|passo|incremento)(venda|${AMOUNT})?|(quantity|qty)?(step|increments?)`,
  ],
  // Never a bare `Mínimo`, which in an ERP is the level at which to restock.
  minimum: [
    `${AMOUNT}(minima|min)(para|por)?(venda|compra|pedido)?|(venda|compra|pedido)minim[ao]|minimo(para|por)?(venda|compra|pedido)`,
    '(minimum|min)(order|sale)?(quantity|qty)|moq',
  ],
  coverage: [
    '(rendimento|cobertura|coverage)(m2)?',
    '(rendimento|area|metragem|m2)(m2)?(por)?(caixa|cx|lata|embalagem)(m2)?',
  ],
  offerPrice: [
    `${PRICE}(venda)?(com|na)?${OFFER}|(offer|promo|promotional|special)price`,
    `saleprice|${OFFER}`,
  ],
  offerFirstDay: [
    `${offerDay('inicio|inicial|ini|primeiro|apartir|comeca')}|datesalepricestarts|dataquecomecaprecopromocional`,
  ],
  offerLastDay: [
    `${offerDay('fim|final|termino|termina|validade|valida|validaate|ate|ultimo')}|datesalepriceends|dataqueterminaprecopromocional`,
  ],
  wholesalePrice: wholesalePrice('1?'),
  wholesaleQuantity: wholesaleQuantity('1?'),
  wholesalePrice2: wholesalePrice('2'),
  wholesaleQuantity2: wholesaleQuantity('2'),
  wholesalePrice3: wholesalePrice('3'),
  wholesaleQuantity3: wholesaleQuantity('3'),
  wholesalePrice4: wholesalePrice('4'),
  wholesaleQuantity4: wholesaleQuantity('4'),
  wholesalePrice5: wholesalePrice('5'),
  wholesaleQuantity5: wholesaleQuantity('5'),
  // The truck carries the packaging too.
  weight: [
    `${weightNamed('(bruto|brt)')}|grossweight(kg)?`,
    `${weightNamed('')}|(variant)?grams`,
    `${weightNamed('(liquido|liq)')}|netweight(kg)?`,
  ],
};

/** Columns that sound like a field and are not. They are never taken, nor asked about. */
const LOOK_ALIKES =
  /promo|oferta|compareat|saleprice.|sobconsulta|minim|maxim|anterior|antigo|%|margem|markup|lucro|desconto|frete|peso|weight|altura|largura|comprimento|^obs|^data|^date|^fornecedor|^local|(?:^|valor|preco)(?:ipi|icms|total)/;

/** `Novo Preço` and `Custo reajustado`, which a list of increases sets beside the old amounts. */
const REVISED =
  /^(?:novos?|new)|(?:novos?|reajustados?|atualizados?|corrigidos?|(?:com|c)reajuste)$/;
const REVISABLE = new Set<Field>(['price', 'cost', 'stock']);

/** Their own names hold a word that marks a look-alike of any other field. */
const NAMED_LIKE_LOOK_ALIKES = new Set<Field>([
  'minimum',
  'weight',
  ...OFFER_FIELDS,
  ...TIER_FIELDS,
]);

/** Columns that tie variants to their product. */
export const VARIANT_COLUMNS = {
  handle: new RegExp(`^(?:${HANDLE})$`),
  parent: /^(?:(?:codigo|cod|sku|referencia|ref)(?:produto)?pai|parent|ascendente)$/,
  option: /^(?:option\dvalue|valorvariacao\d)$/,
};

const INACTIVE_KEY = new RegExp(`^(?:${INACTIVE})$`);

const PATTERNS = new Map(
  FIELDS.map((field) => [field, NAMES[field].map((names) => new RegExp(`^(?:${names})$`))]),
);

export function meansInactive(header: Cell): boolean {
  return INACTIVE_KEY.test(headerKey(header));
}

export function isLookAlike(key: string): boolean {
  return LOOK_ALIKES.test(key);
}

/** How surely the key names the field: 0 is surest, and -1 is not at all. */
export function rankOf(field: Field, key: string): number {
  if (!NAMED_LIKE_LOOK_ALIKES.has(field) && isLookAlike(key)) return -1;
  if (field === 'price' && /custo|compra|cost/.test(key)) return -1;
  const name = REVISABLE.has(field) ? key.replace(REVISED, '') : key;
  return PATTERNS.get(field)?.findIndex((pattern) => pattern.test(name)) ?? -1;
}

export function isRevised(key: string): boolean {
  return REVISED.test(key);
}

/** Each header counts for one field. */
export function fieldsNamedBy(headers: readonly Cell[]): Set<Field> {
  const keys = headers.slice(0, 200).map(headerKey);
  return new Set(keys.flatMap((key) => FIELDS.find((field) => rankOf(field, key) >= 0) ?? []));
}
