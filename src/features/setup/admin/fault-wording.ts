import type { SenderFault } from '#server/schema/mail.ts';

/** What is wrong, and what puts it right. */
export const faultWording: Record<SenderFault, string> = {
  address:
    'O remetente está mal escrito. A variável MAIL_FROM deve ter a forma Loja <pedidos@sualoja.com.br>.',
  domain:
    'O Resend não deixa a loja enviar por este remetente. Verifique o domínio dele no site do Resend.',
  key: 'O Resend não aceita a chave da loja. Crie outra no site dele e ponha na variável RESEND_API_KEY.',
  quota: 'Acabou a cota de emails do seu plano no Resend. Espere que ela renove, ou mude de plano.',
};
