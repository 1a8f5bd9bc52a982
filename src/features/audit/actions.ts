export const auditAreas = {
  catalog: 'Produtos e categorias',
  import: 'Importação',
  orders: 'Pedidos e pagamentos',
  customers: 'Clientes',
  shop: 'Configurações e páginas',
  access: 'Acesso e segurança',
} as const;

export type AuditArea = keyof typeof auditAreas;

interface Wording {
  area: AuditArea;
  /** Goes between who did it and the thing's name. */
  did: string;
  /** The admin screen that shows the thing, where `:id` is the thing's. */
  path?: string;
}

function screenOf(area: AuditArea, path?: string): (did: string) => Wording {
  return (did) => ({ area, did, path });
}

const product = screenOf('catalog', 'products/:id/edit');
const category = screenOf('catalog', 'categories');
const family = screenOf('catalog', 'families/:id');
const priceList = screenOf('import', 'import');
const manyProducts = screenOf('catalog', 'import');
const order = screenOf('orders', 'orders/:id');
const load = screenOf('orders', 'orders/loads/:id');
const customer = screenOf('customers', 'customers/:id');
const account = screenOf('access', 'customers/:id');
const team = screenOf('access', 'team');
const apiKey = screenOf('access', 'import/erp');
const delivery = screenOf('shop', 'delivery');
const coupon = screenOf('shop', 'coupons');
const search = screenOf('shop', 'search');
const pages = screenOf('shop', 'page-contents');

/** The keys are stored in the log: reword an action freely, but never rename or remove one. */
const auditActions = {
  'product.created': product('cadastrou o produto'),
  'product.edited': product('alterou o produto'),
  'product.archived': product('arquivou o produto'),
  'product.deleted': { area: 'catalog', did: 'excluiu o produto' },
  'product.edited_in_bulk': { area: 'catalog', did: 'alterou de uma vez', path: 'products' },
  'category.created': category('criou a categoria'),
  'category.edited': category('alterou a categoria'),
  'category.merged': category('mesclou a categoria'),
  'category.deleted': category('excluiu a categoria'),
  'family.created': family('criou a família'),
  'family.edited': family('alterou a família'),

  'import.applied': priceList('importou'),
  'import.photos_placed': priceList('enviou fotos na importação de'),
  'import.undone': priceList('desfez a importação de'),
  'import.held': priceList('enviou uma lista que ficou à espera:'),
  'import.discarded': priceList('descartou a lista'),
  'tidy.applied': manyProducts('aplicou'),
  'tidy.undone': manyProducts('desfez'),
  'bulk.applied': manyProducts('aplicou em massa'),
  'bulk.undone': manyProducts('desfez a alteração em massa'),

  'order.sold': order('fez a venda'),
  'quote.made': order('fez o orçamento'),
  'quote.accepted': order('transformou em pedido o orçamento'),
  'quote.declined': order('encerrou o orçamento'),
  'order.status_changed': order('mudou o status do pedido'),
  'order.edited': order('alterou o pedido'),
  'order.handed_over': order('entregou parte do pedido'),
  'order.goods_returned': order('registrou uma devolução de itens no pedido'),
  'order.tracking_corrected': order('corrigiu o rastreio do pedido'),
  'order.invoice_recorded': order('anotou a nota fiscal do pedido'),
  'order.note_added': order('fez uma anotação no pedido'),
  'order.withdrawal_closed': order('encerrou a desistência do pedido'),
  'order.terms_changed': order('mudou a condição de pagamento do pedido'),
  'order.payment_confirmed': order('confirmou o pagamento do pedido'),
  'order.payment_recorded': order('registrou um pagamento no pedido'),
  'order.money_kept': order('reteve um valor do pedido cancelado'),
  'order.entry_reversed': order('desfez um lançamento do pedido'),
  'order.refunded': order('registrou um reembolso no pedido'),
  'order.payment_accepted': order('aceitou um pagamento em revisão do pedido'),
  'order.payment_returned': order('devolveu um pagamento em revisão do pedido'),
  'order.exported': { area: 'orders', did: 'baixou a planilha de pedidos', path: 'orders' },
  'order.read_by_erp': { area: 'orders', did: 'buscou pedidos', path: 'orders' },
  'report.exported': { area: 'orders', did: 'baixou uma planilha do relatório', path: 'report' },

  'load.planned': load('montou uma carga de'),
  'load.dispatched': load('despachou uma carga de'),
  'load.link_issued': load('gerou um link de motorista para uma carga de'),
  'load.link_revoked': load('cancelou o link de motorista de uma carga de'),
  'load.stop_reported': load('registrou uma parada em uma carga de'),
  'load.closed': load('fechou uma carga de'),

  'credit.edited': customer('alterou o fiado de'),
  'credit.payment_recorded': {
    area: 'orders',
    did: 'recebeu um pagamento do fiado de',
    path: 'credit/:id',
  },

  'customer.created': customer('cadastrou o cliente'),
  'customer.edited': customer('alterou o cadastro de'),
  'customer.addresses_changed': customer('alterou os endereços de'),
  'customer.blocked': customer('bloqueou'),
  'customer.blocked_and_released': customer('liberou as reservas e bloqueou'),
  'customer.unblocked': customer('desbloqueou'),
  'customer.merged': customer('uniu outro cadastro ao de'),
  'customer.invited': customer('gerou um convite para a conta de'),
  'customer.exported': customer('baixou os dados pessoais de'),
  'customer.anonymised': customer('apagou os dados pessoais de'),

  'settings.edited': { area: 'shop', did: 'alterou as configurações', path: 'settings' },
  'payee.changed': {
    area: 'shop',
    did: 'alterou quem recebe os pagamentos',
    path: 'settings?tab=pix',
  },
  'margins.edited': { area: 'shop', did: 'alterou as margens', path: 'settings?tab=pricing' },
  'coupon.created': coupon('criou o cupom'),
  'coupon.edited': coupon('alterou o cupom'),
  'coupon.deleted': coupon('excluiu o cupom'),
  'delivery.edited': delivery('alterou as opções de entrega'),
  'zone.created': delivery('criou a zona de entrega'),
  'zone.edited': delivery('alterou a zona de entrega'),
  'zone.deleted': delivery('excluiu a zona de entrega'),
  'synonyms.created': search('criou os sinônimos'),
  'synonyms.edited': search('alterou os sinônimos'),
  'synonyms.deleted': search('excluiu os sinônimos'),
  'list.corrected': product('ensinou a lista de materiais a escolher'),
  'list.correction_forgotten': search('fez a lista de materiais esquecer uma escolha'),
  'missed_search.dismissed': search('dispensou uma busca sem resultado'),
  'page.edited': pages('alterou a página'),
  'page.reviewed': pages('marcou as páginas como revisadas'),
  'shop.rebuilt': { area: 'shop', did: 'mandou reconstruir a loja' },
  'shop.demo_removed': { area: 'shop', did: 'removeu os dados de demonstração' },
  'backup.asked': { area: 'shop', did: 'pediu uma cópia de segurança', path: 'backups' },
  'backup.downloaded': { area: 'access', did: 'baixou uma cópia de segurança', path: 'backups' },
  'shop.restored': { area: 'shop', did: 'restaurou uma cópia de segurança' },

  'api_key.created': apiKey('criou a chave'),
  'api_key.revoked': apiKey('revogou a chave'),
  'access.role_changed': account('mudou o acesso de'),
  'access.invited': team('criou um convite para a equipe'),
  'access.invitation_cancelled': team('cancelou um convite para a equipe'),
  'access.invitation_accepted': team('aceitou um convite e entrou na equipe'),
  'access.admin_appointed': account('definiu uma senha de administrador para'),
  'access.recovery_link_issued': account('gerou um link de nova senha para'),
  'access.password_changed': { area: 'access', did: 'trocou a própria senha' },
  'access.password_reset': {
    area: 'access',
    did: 'teve a senha trocada por um link de nova senha',
  },
  'second_factor.enabled': { area: 'access', did: 'ativou a verificação em duas etapas' },
  'second_factor.disabled': { area: 'access', did: 'desativou a verificação em duas etapas' },
  'second_factor.codes_renewed': { area: 'access', did: 'gerou novos códigos de recuperação' },
  'second_factor.code_spent': { area: 'access', did: 'usou um código de recuperação' },
} satisfies Record<string, Wording>;

export type AuditAction = keyof typeof auditActions;

export function wordingOf(action: AuditAction): Wording {
  return auditActions[action];
}

export function actionsIn(area: AuditArea): AuditAction[] {
  const actions = Object.keys(auditActions) as AuditAction[];
  return actions.filter((action) => auditActions[action].area === area);
}
