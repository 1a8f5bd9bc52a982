export const servicePage = {
  title: 'Atendimento',
  metaDescription: 'Tire dúvidas sobre produtos, pagamento, entrega e trocas com a nossa equipe.',
  content: `Ficou em dúvida sobre uma medida, um pagamento ou uma entrega? Fale com a gente antes ou depois da compra.

- **Telefone:** {{contact_phone}}
- **E-mail:** {{contact_email}}

## Para resolver mais rápido

- **Sobre um pedido:** informe o número de 8 caracteres que aparece em [Meu Perfil](/perfil), na aba Pedidos.
- **Sobre um produto:** informe a referência, que fica logo abaixo do nome.
- **Sobre um defeito ou avaria:** se puder, envie fotos do produto e da embalagem.

## Prazo de resposta

Respondemos a dúvidas, reclamações e pedidos de cancelamento em até 5 dias.

Muitas respostas já estão na [Central de Ajuda](/central-ajuda).`,
};

export const contactPage = {
  title: 'Contato',
  metaDescription: 'Fale com a loja sobre pedidos, orçamentos, entregas e trocas.',
  content: `Fale com a equipe de {{company_name}} sobre pedidos, orçamentos, entregas e trocas.

- **Telefone:** {{contact_phone}}
- **E-mail:** {{contact_email}}
- **Endereço:** {{contact_address}}
- **Horário:** {{opening_hours}}

Se o assunto for um pedido, tenha o número dele em mãos. Você o encontra em [Meu Perfil](/perfil), na aba Pedidos.`,
};

export const helpPage = {
  title: 'Central de Ajuda',
  metaDescription:
    'Respostas sobre como comprar, pagar, acompanhar o pedido e cuidar da sua conta.',
  content: `## Compra

### Como faço um pedido?

Busque o produto pelo nome ou pela referência, adicione ao [carrinho](/carrinho) e finalize a compra. Para finalizar, é preciso entrar ou criar uma conta.

### O preço é por unidade, metro ou caixa?

A unidade de venda aparece ao lado de cada preço. Confira-a antes de escolher a quantidade.

### Como faço um orçamento?

Monte o [carrinho](/carrinho) e toque em **Gerar orçamento**. Ele pode ser impresso e traz um link que devolve os itens ao carrinho, com os preços do dia.

## Pagamento

### Quais são as formas de pagamento?

Pix ou cartão de crédito, na página de pagamento da InfinitePay. A loja não recebe os dados do seu cartão.

### Fechei a página antes de pagar. Perdi o pedido?

Enquanto o pedido aguarda pagamento, abra [Meu Perfil](/perfil), vá à aba Pedidos e toque em **Pagar Agora**. Um pedido que não é pago no prazo expira, e os produtos voltam a ficar à venda.

### Paguei, mas o pedido continua pendente. O que faço?

A confirmação pode levar alguns minutos. Não pague de novo: se nada mudar, envie o comprovante ao [atendimento](/atendimento).

## Entrega e trocas

### Onde vocês entregam?

Na cidade e região. Veja a [Política de Entrega](/politica-entrega).

### Como acompanho meu pedido?

Em [Meu Perfil](/perfil), na aba Pedidos.

### Posso desistir da compra?

Sim, em até 7 dias depois de receber, pela página do pedido. Veja [Trocas e Devoluções](/trocas-devolucoes).

## Conta

### Como altero meus dados, endereços ou senha?

Em [Meu Perfil](/perfil), nas abas Perfil, Endereços e Segurança.

### Como excluo minha conta?

Peça a exclusão ao [atendimento](/atendimento).`,
};
