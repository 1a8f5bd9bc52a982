import type { TidyKind } from '../contracts.ts';

interface KindTexts {
  tab: string;
  about: string;
  /** Follows a count of products: for one, and for several. */
  outcome: [one: string, many: string];
}

export const KIND_TEXTS: Record<TidyKind, KindTexts> = {
  name: {
    tab: 'Nomes',
    about:
      'Como o cliente vê o produto. O nome da planilha continua nas folhas de separação, na exportação e na busca.',
    outcome: ['ganha um nome legível', 'ganham um nome legível'],
  },
  category: {
    tab: 'Categorias',
    about: 'Só para produtos que ainda não têm. As categorias que faltam são criadas.',
    outcome: ['ganha uma categoria', 'ganham uma categoria'],
  },
  brand: {
    tab: 'Marcas',
    about: 'Encontradas nos nomes dos produtos que ainda não têm marca.',
    outcome: ['ganha uma marca', 'ganham uma marca'],
  },
  family: {
    tab: 'Famílias',
    about:
      'O mesmo produto em outros tamanhos, cores ou voltagens vira um cartão só na loja. Cada um mantém preço e estoque.',
    outcome: ['entra em uma família', 'entram em famílias'],
  },
};
