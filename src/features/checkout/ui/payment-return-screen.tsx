import { useEffect, useState, type ReactNode } from 'react';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Outcome, type OutcomeProps } from '#ui/outcome.tsx';
import { followPayment, type ReturnStage } from './follow-payment.ts';

const stayHere = 'Não feche esta página.';
const goingOn = 'Levando você para o seu pedido.';
const contactUs = 'Se você já pagou, não pague de novo. Entre em contato se o problema persistir.';
const openElsewhere =
  'Não pague de novo. Para ver o pedido, abra o carrinho no navegador em que você comprou, ou peça o link à loja.';
const cancelled: OutcomeProps = {
  tone: 'waiting',
  title: 'Este pedido foi cancelado',
  description: goingOn,
};

const outcomes: Record<ReturnStage, OutcomeProps> = {
  starting: { tone: 'working', title: 'Processando pagamento...', description: stayHere },
  verifying: {
    tone: 'working',
    title: 'Verificando confirmação do pagamento...',
    description: stayHere,
  },
  waiting: {
    tone: 'working',
    title: 'Aguardando confirmação do pagamento...',
    description: stayHere,
  },
  paid: { tone: 'success', title: 'Pagamento confirmado!', description: goingOn },
  pending: { tone: 'waiting', title: 'Processando pagamento...', description: goingOn },
  review: { tone: 'waiting', title: 'Pagamento em análise pela loja', description: goingOn },
  cancelled,
  cancelled_after_payment: cancelled,
  refunded: { tone: 'waiting', title: 'Este pedido foi reembolsado', description: goingOn },
  'no-reference': {
    tone: 'failure',
    title: 'Referência do pedido não encontrada',
    description: contactUs,
  },
  'not-found': { tone: 'failure', title: 'Pedido não encontrado', description: contactUs },
  failed: { tone: 'failure', title: 'Erro ao processar pagamento', description: contactUs },
};

export function PaymentReturnScreen(): ReactNode {
  const [stage, setStage] = useState<ReturnStage>('starting');
  const [isLast, setLast] = useState(false);
  useEffect(() => {
    void followPayment(new URLSearchParams(location.search), (next, last = false) => {
      setStage(next);
      setLast(last);
    });
  }, []);

  const outcome = outcomes[stage];
  if (isLast) return <Outcome {...outcome} description={openElsewhere} />;
  if (outcome.tone !== 'failure') return <Outcome {...outcome} />;
  return (
    <Outcome {...outcome}>
      {stage === 'failed' && <Button onClick={() => location.reload()}>Verificar de novo</Button>}
      <a href="/perfil?aba=pedidos" className={buttonClass({ variant: 'outline' })}>
        Ver meus pedidos
      </a>
      <a href="/" className={buttonClass({ variant: 'ghost' })}>
        Voltar para página inicial
      </a>
    </Outcome>
  );
}
