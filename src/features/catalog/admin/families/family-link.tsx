import { useQuery } from '@tanstack/react-query';
import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { buttonClass } from '#ui/button-class.ts';
import { familiesApi } from './families-api.ts';

/** From a product to its family, if it has one. */
export function FamilyLink({ productId }: { productId: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['families', 'of', productId],
    queryFn: () => answerTo(familiesApi.index.$get({ query: { productId } })),
  });
  return data?.items.map(({ id }) => (
    <Link
      key={id}
      to={`/admin/families/${id}`}
      className={buttonClass({ variant: 'outline', size: 'sm' })}
    >
      <Layers aria-hidden />
      Ver família
    </Link>
  ));
}
