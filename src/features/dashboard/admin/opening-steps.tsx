import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import type { OpeningStep } from '../contracts.ts';
import { dashboardApi } from './dashboard-api.ts';

const mainLink = buttonClass({ variant: 'secondary', size: 'sm' });

function MarkPagesReviewed(): ReactNode {
  const mark = useAction({ run: () => answerTo(dashboardApi.opening['pages-reviewed'].$post()) });
  return (
    <Button variant="outline" size="sm" busy={mark.isPending} onClick={() => mark.mutate()}>
      Já revisei
    </Button>
  );
}

/** In the order in which they are shown. */
export const openingSteps: Record<
  OpeningStep,
  { title: string; explanation: string; actions?: ReactNode }
> = {
  company: {
    title: 'Preencha os dados da empresa',
    explanation:
      'Nome, razão social, CNPJ, endereço e email. A lei exige que uma loja online mostre esses dados.',
    actions: (
      <Link to="/admin/settings" className={mainLink}>
        Preencher dados
      </Link>
    ),
  },
  payment: {
    title: 'Ative o pagamento',
    explanation:
      'No app da InfinitePay, ative o Checkout Integrado, e informe aqui a sua InfiniteTag. Este passo fica pronto quando a InfinitePay a aceitar. Depois faça uma compra de R$ 1,00 para conferir.',
    actions: (
      <Link to="/admin/settings?tab=pix" className={mainLink}>
        Configurar pagamento
      </Link>
    ),
  },
  catalogue: {
    title: 'Coloque seus produtos à venda',
    explanation: 'Importe a planilha do seu sistema de uma só vez ou cadastre um produto por vez.',
    actions: (
      <>
        <Link to="/admin/import" className={mainLink}>
          Importar planilha
        </Link>
        <Link to="/admin/products/new" className={buttonClass({ variant: 'outline', size: 'sm' })}>
          Cadastrar produto
        </Link>
      </>
    ),
  },
  delivery: {
    title: 'Defina onde você entrega',
    explanation: 'Sem zonas de entrega, a loja aceita pedidos de qualquer CEP e não cobra o frete.',
    actions: (
      <Link to="/admin/delivery" className={mainLink}>
        Definir zonas
      </Link>
    ),
  },
  pages: {
    title: 'Revise os textos das páginas',
    explanation:
      'Entrega, trocas, privacidade e termos começam com um texto padrão. Confira se ele vale para a sua loja e peça a um advogado que o revise.',
    actions: (
      <>
        <Link to="/admin/page-contents" className={mainLink}>
          Revisar textos
        </Link>
        <MarkPagesReviewed />
      </>
    ),
  },
  demo: {
    title: 'Remova os dados de demonstração',
    explanation:
      'Os produtos, clientes, vendas e contatos de exemplo saem da loja. O que você cadastrou continua.',
    actions: (
      <ActionDialog
        opener={{ label: 'Remover dados de demonstração', variant: 'secondary', size: 'sm' }}
        title="Remover os dados de demonstração?"
        description="Os produtos, clientes, pedidos e orçamentos de exemplo são apagados, com o que você registrou nesses pedidos. Saem também os contatos fictícios e as categorias que ficarem vazias. Produtos já vendidos ficam arquivados, e o que você criou ou editou continua. Não é possível desfazer."
        confirmLabel="Remover"
        destructive
        success={{ title: 'Dados de demonstração removidos' }}
        run={() => answerTo(dashboardApi.opening['remove-demo'].$post())}
      />
    ),
  },
};
