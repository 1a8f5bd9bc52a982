import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { TestMailResult } from '../admin-contracts.ts';
import { faultWording } from './fault-wording.ts';
import { MailNotice } from './mail-notice.tsx';
import { setupApi, useMailSetup } from './setup-api.ts';

function Outcome({ result, heldCount }: { result: TestMailResult; heldCount: number }): ReactNode {
  switch (result.outcome) {
    case 'accepted':
      return (
        <Alert variant="success" title="O Resend aceitou o email">
          Veja se ele chegou em {result.to}, também na pasta de spam.
          {heldCount > 0 && ' A loja vai tentar de novo os que ficaram sem enviar.'}
        </Alert>
      );
    case 'filed':
      return (
        <Alert variant="warning" title="Nenhum email foi enviado">
          O envio está desligado. A mensagem só foi gravada na pasta mail, junto dos dados da loja.
        </Alert>
      );
    case 'off':
      return (
        <Alert variant="warning" title="Nenhum email foi enviado">
          O envio está desligado.
        </Alert>
      );
    case 'refused':
      return (
        <Alert variant="destructive" title="O Resend recusou o email">
          {result.fault && <p>{faultWording[result.fault]}</p>}
          <p className="wrap-anywhere">Resposta dele: {result.explanation}</p>
        </Alert>
      );
    case 'unanswered':
      return (
        <Alert variant="destructive" title="O Resend não respondeu">
          Não dá para saber se o email saiu. Tente de novo em alguns minutos.
        </Alert>
      );
  }
}

export function MailPanel(): ReactNode {
  const test = useAction({ run: () => answerTo(setupApi.mail.test.$post()) });
  return (
    <Loaded query={useMailSetup()}>
      {({ from, heldCount }) => (
        <div className="space-y-4">
          {from ? (
            <p>
              Remetente: <b className="wrap-anywhere">{from}</b>
            </p>
          ) : (
            <p>
              O envio está desligado: ninguém recebe emails de pedidos nem de recuperação de senha.
              Quem instalou a loja liga o envio com as variáveis RESEND_API_KEY e MAIL_FROM.
            </p>
          )}
          {/* Held mail keeps its old fault until it leaves, and the test has shown that to be mended. */}
          {test.data?.outcome !== 'accepted' && <MailNotice linksToTest={false} />}
          <Button variant="outline" busy={test.isPending} onClick={() => test.mutate()}>
            Enviar email de teste
          </Button>
          {test.data && <Outcome result={test.data} heldCount={heldCount} />}
        </div>
      )}
    </Loaded>
  );
}
