import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { FaultList } from './fault-list.tsx';
import type { PhotoFault } from './send-photos.ts';

export function UnmatchedPhotos({ photos }: { photos: readonly PhotoFault[] }): ReactNode {
  if (photos.length === 0) return null;
  return (
    <section className="space-y-2">
      <h3 className="font-bold text-warning">
        {counted(photos.length, 'foto fica de fora', 'fotos ficam de fora')}
      </h3>
      <FaultList label="Fotos sem produto" faults={photos} />
    </section>
  );
}
