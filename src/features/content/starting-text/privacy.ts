export const privacyPage = {
  title: 'Política de Privacidade',
  metaDescription: 'Quais dados pessoais a loja usa, para quê, e como exercer os seus direitos.',
  content: `{{company_name}} é responsável pelos dados pessoais tratados neste site, nos termos da Lei Geral de Proteção de Dados (Lei 13.709/2018).

## Quais dados usamos e para quê

- **Nome, e-mail e senha:** para criar e proteger a sua conta. A senha não é guardada de forma legível.
- **Telefone, endereço e ponto de referência:** para entregar o pedido e falar com você sobre ele.
- **CPF ou CNPJ, se você informar:** para identificar o comprador na nota fiscal.
- **Data de nascimento:** é opcional, e você pode comprar sem informá-la.
- **Pedidos e pagamentos:** para cumprir a compra e as obrigações legais da loja.
- **Dados de acesso, como o endereço IP:** para proteger o site contra abusos.

## Com quem compartilhamos

- **InfinitePay**, que processa o pagamento, recebe os itens do pedido, seus dados de contato e o endereço. Os dados do cartão são digitados na página dela e não passam pela loja.
- **ViaCEP e BrasilAPI** são consultados com o CEP que você digita, para preencher o endereço e calcular o frete.
- **Serviços de hospedagem, banco de dados e envio de e-mail** tratam os dados em nome da loja, e podem fazê-lo fora do Brasil.
- **Quem faz a entrega** recebe seu nome, telefone e endereço.

## Cookies

O site usa cookies e o armazenamento do navegador para manter você conectado e lembrar o carrinho, o CEP e o pedido em andamento. Não usa cookies de publicidade.

## Seus direitos

Você pode consultar e corrigir seus dados em [Meu Perfil](/perfil), e baixar uma cópia deles na aba Segurança. Para pedir a exclusão da conta, procure o [atendimento](/atendimento).

- **E-mail:** {{contact_email}}
- **Telefone:** {{contact_phone}}

Depois da exclusão, guardamos apenas o que a lei exige, como os registros fiscais das compras.`,
};
