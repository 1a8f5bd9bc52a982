import { html, raw } from 'hono/html';
import { formatMoney } from '#lib/money.ts';
import { totalOf, type Invoice, type Receipt } from './invoices.ts';

type Html = ReturnType<typeof html>;

const STYLE = `
  body { margin: 0; font: 16px/1.45 system-ui, sans-serif; background: #eef0f3; color: #16181d }
  header { background: #ffc53d; padding: 12px 16px; text-align: center; font-weight: 700 }
  main { max-width: 26rem; margin: 16px auto; padding: 24px; background: #fff; border-radius: 16px }
  @media (max-width: 30rem) { main { margin: 16px } }
  h1 { margin: 0 0 12px; font-size: 1.4rem }
  ul { list-style: none; margin: 0; padding: 0 }
  li, .total { display: flex; justify-content: space-between; gap: 16px; padding: 8px 0 }
  li { border-bottom: 1px solid #dde; overflow-wrap: anywhere }
  b { white-space: nowrap }
  .total { font-size: 1.25rem; font-weight: 700 }
  form { display: grid; gap: 10px }
  button, .button { display: block; padding: 13px; border: 1px solid #16181d; border-radius: 10px;
    background: #16181d; color: #fff; font: inherit; font-weight: 700; text-align: center;
    text-decoration: none; cursor: pointer }
  .quiet { background: #fff; color: #16181d }`;

function screen(title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="pt-BR">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title} (simulação)</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header>SIMULAÇÃO: nenhum valor é cobrado. Esta página não é da InfinitePay.</header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
}

export function paymentScreen(invoice: Invoice): Html {
  const lines = invoice.items.map(
    ({ description, quantity, price }) =>
      html`<li>
        <span>${quantity} × ${description}</span><b>${formatMoney(price * quantity)}</b>
      </li>`,
  );
  return screen(
    'Pagamento simulado',
    html`<ul>
        ${lines}
      </ul>
      <p class="total"><span>Total</span><b>${formatMoney(totalOf(invoice))}</b></p>
      <form method="post">
        <button name="choice" value="pix">Pagar com Pix</button>
        <button name="choice" value="card">Pagar com cartão</button>
        <button name="choice" value="pay-and-close" class="quiet">Pagar e fechar a aba</button>
        <button name="choice" value="give-up" class="quiet">Desistir</button>
      </form>`,
  );
}

export function receiptScreen(receipt: Receipt): Html {
  return screen(
    'Pagamento simulado aprovado',
    html`<p class="total"><span>Pago</span><b>${formatMoney(receipt.paid_amount)}</b></p>
      <p>Pode fechar esta aba. A loja é avisada do pagamento mesmo que você não volte a ela.</p>`,
  );
}

export function gaveUpScreen({ redirect_url }: Invoice): Html {
  const shop = redirect_url && new URL(redirect_url).origin;
  return screen(
    'Você desistiu do pagamento',
    html`<p>Nada foi pago, e o link continua valendo.</p>
      ${shop && html`<a class="button" href="${shop}">Voltar para a loja</a>`}`,
  );
}

export function notFoundScreen(): Html {
  return screen('Link não encontrado', html`<p>Volte à loja e tente pagar de novo.</p>`);
}
