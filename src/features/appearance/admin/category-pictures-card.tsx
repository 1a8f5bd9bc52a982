import type { ReactNode } from 'react';
import { uploadPhoto } from '#features/catalog/admin/photos-api.ts';
import { categoryPictureList, categoryPicturesIn } from '#features/settings/setting-lists.ts';
import { Card } from '#ui/card.tsx';
import { CategoryPicture } from '../ui/category-picture.tsx';
import type { AppearanceForm } from './form.ts';
import { PictureButtons } from './picture-buttons.tsx';

export function CategoryPicturesCard({ draft, facts }: AppearanceForm): ReactNode {
  const pictures = categoryPicturesIn(draft.values.category_pictures);
  const { topLevel, home } = facts.categories;
  const tiles = [...new Map([...topLevel, ...home].map((tile) => [tile.id, tile])).values()];

  /** From the list as it is by then, since uploads overlap. Categories that have no tile drop out. */
  function choose(categoryId: string, url: string): void {
    draft.type('category_pictures', (list) => {
      const chosen = categoryPicturesIn(list).set(categoryId, url);
      return categoryPictureList(new Map(tiles.map(({ id }) => [id, chosen.get(id) ?? ''])));
    });
  }

  return (
    <Card title="Fotos das categorias" description="Sem foto, a categoria ganha um desenho.">
      {tiles.length === 0 && <p className="text-muted">Ainda não há categorias.</p>}
      <ul className="grid gap-x-6 gap-y-3 @lg:grid-cols-2">
        {tiles.map(({ id, name, drawing }) => (
          <li key={id} className="flex items-center gap-3">
            <CategoryPicture
              drawing={drawing}
              photoUrl={pictures.get(id)}
              className="size-14 shrink-0"
            />
            <div className="min-w-0">
              <p className="mb-1 truncate text-sm font-bold">{name}</p>
              <PictureButtons
                subject={`foto de ${name}`}
                hasPicture={pictures.has(id)}
                onChoose={async (file) => choose(id, await uploadPhoto(file))}
                onRemove={() => choose(id, '')}
              />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
