/** Every refusal the API can give: one status and one default message for each code. */
const refusals = {
  INVALID_INPUT: [400, 'Dados inválidos.'],
  UNAUTHENTICATED: [401, 'Por favor, faça login novamente'],
  FORBIDDEN: [403, 'Você não tem permissão para fazer isso.'],
  FOREIGN_ORIGIN: [403, 'Esta solicitação não veio da loja.'],
  NOT_FOUND: [404, 'Não encontrado.'],
  BODY_TOO_LARGE: [413, 'Os dados enviados são grandes demais.'],
  INTERNAL: [500, 'Algo deu errado do nosso lado. Tente novamente.'],
  UNAVAILABLE: [503, 'A loja está temporariamente indisponível.'],
  BUSY: [503, 'A loja está ocupada. Aguarde um instante e tente de novo.'],

  BACKUPS_OFF: [409, 'As cópias automáticas estão desligadas.'],
  BACKUP_NOT_FOUND: [404, 'Esta cópia não existe mais. Escolha outra.'],
  DOWNLOAD_EXPIRED: [400, 'Informe sua senha de novo para baixar a cópia.'],

  EMAIL_TAKEN: [409, 'Este email já está cadastrado'],
  WRONG_PASSWORD: [400, 'Senha atual incorreta'],
  ADMIN_PASSWORD_TOO_SHORT: [403, 'Troque sua senha por uma de 12 caracteres ou mais.'],
  TOO_MANY_ATTEMPTS: [429, 'Muitas tentativas. Tente novamente mais tarde.'],
  CODE_REQUIRED: [401, 'Informe o código da verificação em duas etapas.'],
  WRONG_CODE: [400, 'Código incorreto ou já usado'],
  SECOND_FACTOR_ON: [409, 'A verificação em duas etapas já está ativada.'],
  SECOND_FACTOR_OFF: [409, 'A verificação em duas etapas não está ativada.'],
  RECOVERY_LINK_INVALID: [400, 'Este link expirou ou já foi usado. Peça um novo.'],
  RECOVERY_OFF: [503, 'Entre em contato com a loja para recuperar sua senha.'],
  ADDRESS_NOT_FOUND: [404, 'Endereço não encontrado'],
  TOO_MANY_ADDRESSES: [409, 'Você atingiu o limite de endereços. Exclua um para salvar outro.'],

  PRODUCT_NOT_FOUND: [404, 'Produto não encontrado'],
  PRODUCT_UNAVAILABLE: [409, 'Um produto do carrinho não está mais à venda.'],
  OUT_OF_STOCK: [409, 'Não há estoque suficiente.'],
  REFERENCE_TAKEN: [409, 'Já existe um produto com esta referência'],
  STOCK_RESERVED: [409, 'Há unidades reservadas para pedidos em aberto.'],
  EDIT_CONFLICT: [409, 'Isto foi alterado enquanto você editava.'],
  FAMILY_NOT_FOUND: [404, 'Família não encontrada'],
  CATEGORY_NOT_FOUND: [404, 'Categoria não encontrada'],
  CATEGORY_NAME_TAKEN: [
    409,
    'Já existe uma categoria com este nome. Para juntar as duas, use Mesclar.',
  ],
  CATEGORY_TOO_DEEP: [409, 'As categorias têm só dois níveis.'],
  PHOTO_UNREADABLE: [400, 'O arquivo não é uma foto JPG, PNG ou WebP válida.'],
  PHOTO_TOO_LARGE: [400, 'A foto é grande demais. Diminua o tamanho dela e envie de novo.'],
  PHOTO_UNREACHABLE: [
    400,
    'Não foi possível baixar a foto. Confira o endereço ou envie o arquivo.',
  ],

  API_KEY_INVALID: [401, 'Chave ausente, errada ou revogada. Envie "Authorization: Bearer CHAVE".'],
  API_KEY_NOT_FOUND: [404, 'Chave não encontrada'],
  LIST_UNREADABLE: [400, 'Este arquivo não pode ser lido.'],
  HELD_LIST_GONE: [
    409,
    'Esta lista não está mais à espera: já foi resolvida, ou o ERP enviou outra.',
  ],
  IMPORT_NOT_FOUND: [404, 'Esta importação não existe mais. Escolha o arquivo de novo.'],
  IMPORT_INCOMPLETE: [409, 'O arquivo não chegou inteiro. Escolha-o de novo.'],
  IMPORT_NOT_APPLIED: [409, 'Esta importação não foi concluída, ou já foi desfeita.'],
  TIDY_OUTDATED: [
    409,
    'As sugestões foram refeitas ou aplicadas em outra janela. Nada se perdeu do que você marcou.',
  ],
  NOTHING_TICKED: [409, 'Nenhuma sugestão está marcada.'],
  NOTHING_TO_UNDO: [409, 'Esta importação não mudou nada, ou é antiga demais para ser desfeita.'],

  ZIP_CODE_NOT_FOUND: [404, 'Verifique o CEP digitado.'],
  ZIP_CODE_UNAVAILABLE: [502, 'Preencha o endereço manualmente.'],
  ZONE_NOT_FOUND: [404, 'Zona de entrega não encontrada'],
  ZIP_CODE_OF_OTHER_CITY: [409, 'O CEP é de outra cidade.'],
  OUTSIDE_DELIVERY_AREA: [409, 'Ainda não entregamos neste endereço.'],
  UNDER_DELIVERY_MINIMUM: [409, 'O pedido não chega ao mínimo para entrega neste endereço.'],
  PICKUP_UNAVAILABLE: [409, 'A loja não está oferecendo retirada.'],
  SLOT_FULL: [409, 'Não há mais vaga para entrega neste dia. Escolha outro.'],
  DAY_UNAVAILABLE: [409, 'O dia escolhido não está disponível. Escolha outro.'],

  ORDER_NOT_FOUND: [404, 'Pedido não encontrado'],
  QUANTITY_UNDER_MINIMUM: [400, 'Quantidade abaixo do mínimo deste produto.'],
  LINE_NOT_FOUND: [409, 'Um dos itens não está mais neste pedido.'],
  QUANTITY_TOO_HIGH: [409, 'A quantidade passa do que há no pedido.'],
  ALREADY_HANDED_OVER: [409, 'O que já saiu da loja não pode ser alterado.'],
  QUANTITY_OFF_STEP: [400, 'Quantidade inválida para este produto.'],
  TOTAL_CHANGED: [409, 'O total do pedido mudou. Confira antes de pagar.'],
  TOTAL_TOO_LOW: [400, 'O valor mínimo do pedido é R$ 1,00.'],
  TOTAL_TOO_HIGH: [400, 'Este pedido passa do valor máximo. Fale com a loja.'],
  UNPAID_LIMIT: [
    409,
    'Pedidos grandes desta conta ou desta conexão ficaram sem pagamento nas últimas horas. Para fazer este, fale com a loja.',
  ],
  TOO_MANY_UNPAID_ORDERS: [429, 'Você tem muitos pedidos aguardando pagamento.'],
  GUEST_CHECKOUT_OFF: [409, 'É necessário fazer login para finalizar sua compra'],
  KEY_REUSED: [409, 'Esta solicitação já foi usada para outro pedido.'],
  REPLACED_ORDER_STANDS: [
    409,
    'Seu pedido anterior já foi pago ou confirmado, e continua valendo.',
  ],
  ORDER_CLOSED: [409, 'Este pedido foi cancelado e não pode mais ser pago.'],
  ORDER_CHANGED: [409, 'O pedido mudou enquanto você o via. Confira e tente de novo.'],
  STATUS_NOT_ALLOWED: [409, 'O pedido não pode passar para este status.'],
  EXPORT_TOO_LARGE: [400, 'São pedidos demais para um só arquivo. Escolha um período menor.'],

  QUOTE_NOT_FOUND: [404, 'Orçamento não encontrado'],
  QUOTE_NOT_ACCEPTED: [409, 'Este orçamento ainda não virou pedido.'],
  QUOTE_ACCEPTED: [409, 'Este orçamento já virou pedido.'],
  QUOTE_EXPIRED: [409, 'Este orçamento venceu. É preciso refazê-lo com os preços de hoje.'],
  QUOTE_DECLINED: [409, 'Este orçamento foi encerrado. É preciso fazer outro.'],

  COUPON_NOT_FOUND: [400, 'Cupom não encontrado. Confira o código.'],
  COUPON_REFUSED: [409, 'Este cupom não vale para este pedido.'],
  COUPON_CODE_TAKEN: [409, 'Já existe um cupom com este código.'],
  COUPON_WAS_USED: [409, 'Este cupom já entrou em um pedido. Pause-o em vez de excluir.'],

  CUSTOMER_NOT_FOUND: [404, 'Cliente não encontrado'],
  CUSTOMER_ANONYMISED: [409, 'Este cliente foi anonimizado.'],
  CUSTOMER_BLOCKED: [403, 'Este cadastro está bloqueado para novos pedidos. Fale com a loja.'],
  CUSTOMER_MERGED: [409, 'Este cadastro acaba de ser unido a outro. Confira e tente de novo.'],
  CUSTOMER_HAS_NO_LOGIN: [409, 'Este cliente não tem conta no site.'],
  CUSTOMER_HAS_LOGIN: [409, 'Este cliente já tem conta no site.'],
  CUSTOMER_IS_WALK_IN: [409, 'Este cadastro reúne as vendas sem nome, e não é de uma pessoa só.'],
  MERGE_WITH_ITSELF: [400, 'Escolha outro cadastro para unir a este.'],
  MERGE_OF_TWO_LOGINS: [
    409,
    'Os dois cadastros têm conta no site, e por isso não podem ser unidos.',
  ],
  MERGE_NEEDS_OWNER: [403, 'Só um administrador pode unir o cadastro de quem trabalha na loja.'],
  INVITATION_NOT_FOR_STAFF: [
    409,
    'Você entrou com uma conta da equipe, e este convite é do cliente.',
  ],
  CUSTOMER_IS_ADMIN: [409, 'Remova o acesso de administrador antes de anonimizar.'],
  CUSTOMER_HAS_OPEN_ORDERS: [
    409,
    'Conclua ou cancele os pedidos deste cliente, e resolva os pagamentos pendentes, antes de anonimizar.',
  ],
  LINK_NEEDS_OWNER: [403, 'Só um administrador pode gerar o link de quem trabalha na loja.'],
  DISCOUNT_OVER_CEILING: [403, 'Este desconto passa do limite do balcão.'],
  ALREADY_STAFF: [409, 'Esta conta já faz parte da equipe.'],
  INVITATION_INVALID: [400, 'Este convite expirou ou já foi usado. Peça um novo.'],
  LAST_ADMIN: [409, 'A loja precisa de pelo menos um administrador.'],

  PAY_ON_DELIVERY_UNAVAILABLE: [409, 'Este pedido não pode ser pago na entrega ou na retirada.'],
  NO_CREDIT: [409, 'Este cliente não tem limite para comprar fiado.'],
  OVER_CREDIT_LIMIT: [409, 'Esta compra passa do limite do fiado.'],
  PAYMENT_OVER_DEBT: [409, 'O pagamento não pode passar do que o cliente deve.'],

  LOAD_NOT_FOUND: [404, 'Carga não encontrada'],
  LOAD_CHANGED: [409, 'Nada foi registrado: a carga mudou. Volte e confira como ficou.'],
  LOAD_NOT_OUT: [409, 'Esta carga ainda não saiu, ou já foi fechada.'],
  LOAD_CLOSED: [410, 'A loja já fechou esta carga.'],
  LOAD_LINK_ENDED: [410, 'Este link não vale mais. Peça um novo à loja.'],
  STOP_CHANGED: [409, 'Esta parada foi registrada por outra pessoa, ou em outro aparelho.'],

  REFUND_TOO_HIGH: [409, 'O reembolso não pode passar do valor recebido.'],
  REFUNDS_CHANGED: [
    409,
    'Outro reembolso acaba de ser registrado neste pedido. Volte e confira o saldo.',
  ],
  PAYMENT_ALREADY_RESOLVED: [409, 'Este pagamento já foi resolvido de outra forma.'],
  ENTRY_NOT_REVERSIBLE: [409, 'Este lançamento não pode ser desfeito.'],
  PAYMENT_OFF: [503, 'O pagamento online ainda não está ativo nesta loja. Fale com a gente.'],
  HANDLE_REFUSED: [
    400,
    'A InfinitePay não aceitou esta InfiniteTag. Confira como ela está escrita, e se o Checkout Integrado está ativo no app.',
  ],
  HANDLE_UNCHECKED: [502, 'A InfinitePay não respondeu, e nada foi alterado. Tente novamente.'],
  PAYMENT_NOT_CONFIRMED: [400, 'Pagamento não confirmado.'],
  PROVIDER_UNAVAILABLE: [502, 'Não foi possível processar o pagamento. Tente novamente.'],
} as const;

export type ErrorCode = keyof typeof refusals;

interface Particulars {
  message?: string;
  /** Sent to the browser beside the message. */
  details?: Record<string, unknown>;
  /** Logged, never sent. */
  cause?: unknown;
}

export class ShopError extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly details: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, { message, details, cause }: Particulars = {}) {
    const [status, defaultMessage] = refusals[code];
    super(message ?? defaultMessage, { cause });
    this.code = code;
    this.status = status;
    this.details = details;
  }

  toResponse(): Response {
    const error = { code: this.code, message: this.message, details: this.details };
    return Response.json({ error }, { status: this.status });
  }
}

/** For a preview, which says what would be refused instead of refusing. Any other error goes on. */
export function messageOfRefusal(error: unknown): string {
  if (error instanceof ShopError) return error.message;
  throw error;
}
