export const deliveryPage = {
  title: 'Política de Entrega',
  metaDescription: 'Onde entregamos, como funcionam frete e prazo e o que conferir ao receber.',
  content: `## Onde entregamos

Entregamos na cidade e região. Se o seu endereço fica fora da área de entrega, ou o pedido não chega ao mínimo da região, o site avisa antes do pagamento, e você pode pedir um orçamento ao [atendimento](/atendimento). Quando a retirada na loja está disponível, ela aparece no carrinho e não tem custo.

## Frete e prazo

O frete aparece no resumo do pedido, antes do pagamento, e faz parte do total. O prazo é contado em dias úteis, sem domingos e feriados nacionais, e você escolhe o dia e o período entre os oferecidos. Quando o resumo mostra **A calcular**, o total pago inclui só os produtos, e o valor e a data da entrega são combinados com você. Se não concordar com eles, você pode cancelar o pedido e receber de volta tudo o que pagou.

O pedido é separado depois que o pagamento é confirmado. Acompanhe cada etapa em [Meu Perfil](/perfil), na aba Pedidos.

## Antes da entrega

- Confira o endereço e informe um telefone que alguém atenda.
- Dê um ponto de referência e, nas observações do pedido, avise sobre rua estreita, escadas ou horários do condomínio.
- Reserve um lugar para a descarga. Cimento e argamassa precisam de local seco e coberto.

## Ao receber

Confira produtos, medidas e quantidades. Se algo faltar, vier trocado ou estiver danificado, anote no comprovante de entrega e avise a loja. Veja [Trocas e Devoluções](/trocas-devolucoes).`,
};

export const returnsPage = {
  title: 'Trocas e Devoluções',
  metaDescription:
    'Como desistir de uma compra em até 7 dias e o que fazer se o produto tiver defeito.',
  content: `## Desistência em até 7 dias

Você pode desistir da compra em até **7 dias corridos a partir do recebimento**, sem precisar dar motivo (Código de Defesa do Consumidor, art. 49). Devolvemos tudo o que foi pago, inclusive o frete, e o custo da devolução é da loja.

Para material cortado sob medida ou tinta preparada na cor, fale conosco para combinarmos a solução.

## Produto com defeito

O prazo para reclamar, contado da entrega, é de:

- **30 dias** para produtos não duráveis;
- **90 dias** para produtos duráveis.

Se o defeito não era visível, o prazo começa quando ele aparece (art. 26). Se o problema não for resolvido em 30 dias, você escolhe entre a troca, a devolução do valor ou um abatimento no preço (art. 18).

## Produto errado ou danificado na entrega

Recuse o item ou avise a loja assim que perceber, de preferência antes de instalar. A troca não tem custo.

## Como pedir

Para desistir, abra o pedido em [Meu Perfil](/perfil), na aba Pedidos, e toque em **Desistir da compra**. A solicitação fica registrada na hora, e respondemos em até 5 dias.

Para troca ou defeito, informe ao [atendimento](/atendimento) o número do pedido e os itens.

- **Telefone:** {{contact_phone}}
- **E-mail:** {{contact_email}}

## Reembolso

O valor volta pelo mesmo meio do pagamento. No cartão de crédito, a data em que o estorno aparece na fatura depende do banco emissor.`,
};
