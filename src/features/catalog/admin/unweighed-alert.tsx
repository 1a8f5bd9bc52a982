import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import { productsApi } from './products-api.ts';

/** For a shop whose freight or capacity goes by weight. */
export function UnweighedAlert(): ReactNode {
  const { data } = useQuery({
    queryKey: ['products', 'weights', 'count'],
    queryFn: () => answerTo(productsApi.weights.$get({ query: { pageSize: '1' } })),
  });
  if (!data?.total) return null;
  return (
    <Alert
      variant="warning"
      title={`${counted(data.total, 'produto pesado está', 'produtos pesados estão')} sem peso`}
    >
      O que não tem peso não conta nas viagens nem no limite de quilos.{' '}
      <Link to="/admin/products/weights" className="link">
        Informar os pesos
      </Link>
    </Alert>
  );
}
