export const termsPage = {
  title: 'Termos de Uso',
  metaDescription: 'As condições de compra na loja: conta, preços, pagamento, entrega e devolução.',
  content: `Estes termos valem para as compras feitas no site de {{company_name}}. Nada neles reduz os direitos garantidos pelo Código de Defesa do Consumidor.

## Conta

Para comprar, é preciso ter uma conta com dados verdadeiros. Guarde sua senha e avise a loja se suspeitar de uso indevido.

## Produtos e preços

Os preços estão em reais e valem para a unidade de venda indicada. As imagens são ilustrativas: confira medida, cor e modelo no nome e na descrição do produto.

Colocar um produto no carrinho ou em um orçamento não reserva o estoque nem fixa o preço. Vale o preço mostrado no resumo, no momento em que você finaliza o pedido.

## Pagamento

O pagamento é feito por Pix ou cartão de crédito, na página da InfinitePay. Os produtos ficam reservados enquanto o pedido aguarda pagamento. Um pedido que não é pago no prazo expira e é cancelado sem custo.

## Entrega

Entregamos na cidade e região, conforme a [Política de Entrega](/politica-entrega).

## Desistência e defeitos

Você pode desistir da compra em até 7 dias depois de receber, pela página do pedido. Os prazos e o passo a passo estão em [Trocas e Devoluções](/trocas-devolucoes).

## Uso dos produtos

Siga as instruções e os avisos de segurança do fabricante. Instalações elétricas, de gás e estruturais devem ser feitas por profissional habilitado.

## Dados pessoais

A [Política de Privacidade](/politica-privacidade) explica como usamos os seus dados.

## Alterações e dúvidas

Cada pedido segue os termos em vigor no dia em que foi feito. Em caso de dúvida, procure o [atendimento](/atendimento).`,
};
