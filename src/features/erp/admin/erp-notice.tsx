import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '#lib/dates.ts';
import { Alert } from '#ui/alert.tsx';
import { useListStatus } from './erp-api.ts';

/** Nothing while the ERP's lists come and go in by themselves, or in a shop that has no ERP. */
export function ErpNotice(): ReactNode {
  const { held, last } = useListStatus().data ?? {};
  return (
    <>
      {held && (
        <Alert variant="warning" title="Uma lista do ERP espera a sua conferência">
          {held.reasons.join(' ')} Nada mudou na loja.{' '}
          <Link to="/admin/import" className="link">
            Conferir a lista
          </Link>
        </Alert>
      )}
      {last?.refusal && (
        <Alert variant="warning" title="A última lista do ERP não pôde ser lida">
          Ela chegou em {formatDateTime(last.arrivedAt)}. {last.refusal}
        </Alert>
      )}
      {last?.isNextLate && (
        <Alert variant="warning" title="A lista do ERP não chegou">
          A última veio em {formatDateTime(last.arrivedAt)}, e preços e estoque podem estar
          desatualizados. Veja se o computador que a envia está ligado e com internet.
        </Alert>
      )}
      {last?.staleSince && (
        <Alert variant="warning" title="O ERP não traz uma lista nova há dias">
          A última entrou em {formatDateTime(last.staleSince)}. As que vieram depois eram iguais a
          ela ou foram descartadas. Se preços ou estoque mudaram, veja se o ERP ainda exporta o
          arquivo.
        </Alert>
      )}
    </>
  );
}
