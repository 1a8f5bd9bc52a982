export const aboutPage = {
  title: 'Sobre',
  metaDescription: 'Loja online de materiais de construção, com entrega na cidade e região.',
  content: `{{company_name}} é uma loja online de materiais de construção, com entrega na cidade e região. Você compra de casa ou do canteiro, sem parar a obra.

## Como funciona

1. **Escolha.** Navegue pelas [categorias](/categorias) ou busque pelo nome ou pela referência.
2. **Pague.** Use Pix ou cartão de crédito, pela InfinitePay.
3. **Acompanhe.** Veja cada etapa do pedido em [Meu Perfil](/perfil).
4. **Receba.** O material vai até o endereço que você informar.

Não encontrou o que procura? [Fale conosco](/contato).`,
};

export const whoWeArePage = {
  title: 'Quem Somos',
  metaDescription: 'Uma loja de materiais de construção para quem constrói, reforma e conserta.',
  content: `Somos {{company_name}}, uma loja de materiais de construção para quem constrói, reforma e conserta: do profissional que compra toda semana a quem só precisa trocar uma torneira.

## O que você pode esperar

- **Preço claro.** Cada preço vem com a sua unidade de venda.
- **Compra simples.** O pedido é feito pelo celular ou pelo computador, a qualquer hora.
- **Gente por perto.** Entregamos na cidade e região, e você fala direto com a loja.

Conheça os nossos [produtos](/produtos) ou [entre em contato](/contato).`,
};

export const careersPage = {
  title: 'Trabalhe Conosco',
  metaDescription: 'Saiba como se apresentar para trabalhar na nossa equipe.',
  content: `Gosta de atender bem e entende de obra, ou quer aprender? [Entre em contato](/contato) para saber se há vagas abertas.

Envie seu currículo para {{contact_email}}, com o assunto "Trabalhe Conosco".

## O que contar sobre você

- Nome, telefone e cidade onde mora.
- A área em que quer trabalhar, como vendas, estoque ou entregas.
- Sua experiência e seus horários disponíveis.

Não é preciso enviar cópias de documentos no primeiro contato.`,
};
