import type { Lesson } from './contracts.ts';

export const lessonLabels: Record<Lesson, string> = {
  purchase: 'O mesmo da última compra.',
  correction: 'O que a loja costuma separar para este pedido.',
};
