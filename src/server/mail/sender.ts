const ADDRESS = String.raw`[\w.!#$%&*+/=?^{|}~-][\w.!#$%&'*+/=?^{|}~-]*@[a-z\d-]+(\.[a-z\d-]+)+`;
const NAME = String.raw`("[^"\p{Cc}]*"|[^"<>\p{Cc}]*)`;
const SENDER = new RegExp(`^(${ADDRESS}|${NAME} *<${ADDRESS}>)$`, 'iu');

/** A shell removes the quotes around a value, and a hosting panel keeps them. */
export function unquotedSender(typed: string): string {
  const sender = typed.trim();
  return /^["'“‘](.*)["'”’]$/.exec(sender)?.[1]?.trim() ?? sender;
}

/** `pedidos@loja.example` or `Loja <pedidos@loja.example>`. */
export function isWellFormedSender(sender: string): boolean {
  return SENDER.test(sender);
}
