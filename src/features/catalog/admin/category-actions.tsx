import { Merge, Pencil, Plus, Trash2, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { keyed } from '#lib/random-key.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Select, TextField } from '#ui/field.tsx';
import { MOST_CATEGORY_CHARACTERS, type AdminCategory } from '../admin-contracts.ts';
import { formatProductCount } from '../product-count.ts';
import { categoriesApi } from './categories-api.ts';
import { CategoryOptions } from './category-options.tsx';

interface Among {
  categories: readonly AdminCategory[];
}

function NameAndParent({ category, categories }: Among & { category?: AdminCategory }): ReactNode {
  const hasChildren = categories.some(({ parentId }) => parentId === category?.id);
  const parents = categories.filter(({ parentId }) => parentId === null);
  return (
    <>
      <TextField
        label="Nome"
        name="name"
        required
        maxLength={MOST_CATEGORY_CHARACTERS}
        defaultValue={category?.name}
      />
      <Select
        label="Fica dentro de"
        name="parentId"
        defaultValue={category?.parentId ?? ''}
        disabled={hasChildren}
        hint={hasChildren && 'Uma categoria que tem subcategorias não pode ficar dentro de outra.'}
      >
        <option value="">Nenhuma (categoria principal)</option>
        <CategoryOptions categories={parents} exceptId={category?.id} />
      </Select>
    </>
  );
}

export function NewCategory({ categories }: Among): ReactNode {
  const label = (
    <>
      <Plus aria-hidden />
      Nova Categoria
    </>
  );
  return (
    <ActionDialog
      opener={{ label }}
      title="Nova Categoria"
      confirmLabel="Criar categoria"
      success={{ title: 'Categoria criada' }}
      run={({ name = '', parentId }, { key }) =>
        answerTo(
          categoriesApi.index.$post({ json: { name, parentId: parentId || null } }, keyed(key)),
        )
      }
    >
      <NameAndParent categories={categories} />
    </ActionDialog>
  );
}

/** A subcategory's buttons show only their icons. */
export function CategoryActions({
  category,
  categories,
}: Among & { category: AdminCategory }): ReactNode {
  const { id, name, parentId, productCount } = category;
  const route = categoriesApi[':id'];
  const param = { id };
  const opener = (
    Icon: LucideIcon,
    verb: string,
  ): ComponentProps<typeof ActionDialog>['opener'] => ({
    variant: parentId ? 'ghost' : 'outline',
    size: 'sm',
    className: parentId ? 'px-2.5!' : 'flex-1 gap-1.5! px-2!',
    label: (
      <span title={verb} className="flex items-center gap-1.5">
        <Icon aria-hidden />
        <span className={parentId ? 'sr-only' : undefined}>{verb}</span>
        <span className="sr-only"> {name}</span>
      </span>
    ),
  });

  return (
    <>
      <ActionDialog
        opener={opener(Pencil, 'Editar')}
        title={`Editar ${name}`}
        description="Links e planilhas com o nome antigo continuam chegando a esta categoria."
        confirmLabel="Salvar"
        success={{ title: 'Categoria atualizada' }}
        editing={{ name, parentId }}
        run={(typed, { seen }) =>
          answerTo(
            route.$put({
              param,
              json: { name: typed.name ?? '', parentId: typed.parentId || null, seen },
            }),
          )
        }
      >
        <NameAndParent category={category} categories={categories} />
      </ActionDialog>
      <ActionDialog
        opener={opener(Merge, 'Mesclar')}
        title={`Mesclar ${name}`}
        description="Produtos e subcategorias passam para a outra, e esta deixa de existir. Não dá para desfazer."
        confirmLabel="Mesclar"
        success={{ title: 'Categorias mescladas' }}
        run={({ destinationId = '' }) =>
          answerTo(route.merge.$post({ param, json: { destinationId } }))
        }
      >
        <Select
          label="Juntar com"
          name="destinationId"
          required
          hint={
            categories.some((other) => other.parentId === id) &&
            'Se você escolher uma subcategoria, as subcategorias desta ficam ao lado dela.'
          }
        >
          <option value="">Escolha a categoria que fica</option>
          <CategoryOptions categories={categories} exceptId={id} />
        </Select>
      </ActionDialog>
      <ActionDialog
        opener={opener(Trash2, 'Excluir')}
        title={`Excluir ${name}?`}
        description={`Ela tem ${formatProductCount(productCount)} na loja. Nenhum produto é excluído${parentId ? '' : ', mas as subcategorias são'}.`}
        confirmLabel="Excluir"
        destructive
        success={{ title: 'Categoria excluída' }}
        run={({ destinationId }) =>
          answerTo(route.$delete({ param, json: { destinationId: destinationId || null } }))
        }
      >
        <Select label="Mover os produtos para" name="destinationId" defaultValue={parentId ?? ''}>
          <option value="">Sem categoria</option>
          <CategoryOptions categories={categories} exceptId={id} />
        </Select>
      </ActionDialog>
    </>
  );
}
