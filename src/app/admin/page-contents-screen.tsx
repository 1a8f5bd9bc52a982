import { hc } from 'hono/client';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { PageList } from '#features/content/admin/page-list.tsx';
import { WritingNotes } from '#features/content/admin/writing-notes.tsx';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import type { rebuildRoutes } from '../jobs/rebuild-routes.ts';
import type { Rebuild } from '../jobs/rebuild-shop.ts';

const deployNotes: Record<Rebuild['deploy'], string> = {
  none: '',
  requested: ' A Netlify começou uma nova publicação.',
  failed: ' A Netlify não aceitou o pedido de nova publicação.',
};

export function Screen(): ReactNode {
  const rebuild = useAction({
    run: () => answerTo(hc<typeof rebuildRoutes>('/api/admin/rebuild').index.$post()),
    success: ({ pages, deploy }) => ({
      title: 'Loja reconstruída',
      description: `${counted(pages, 'página pronta', 'páginas prontas')}.${deployNotes[deploy]}`,
      variant: deploy === 'failed' ? 'destructive' : 'default',
    }),
    failure: 'Erro ao reconstruir a loja',
  });

  return (
    <>
      <PageHeader title="Conteúdo das Páginas" description="Ao salvar, a página vai ao ar sozinha.">
        <Button variant="outline" busy={rebuild.isPending} onClick={() => rebuild.mutate()}>
          {!rebuild.isPending && <RefreshCw aria-hidden />}
          Reconstruir loja
        </Button>
      </PageHeader>
      <div className="space-y-4">
        <WritingNotes />
        <PageList />
      </div>
    </>
  );
}
