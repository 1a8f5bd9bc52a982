import { useState } from 'react';
import type { CartLine } from '../cart-lines.ts';
import { withRemovalUndone, type Removal } from '../removal.ts';
import { $cart, updateCart } from './cart-store.ts';

interface Removals {
  last: Removal | undefined;
  remove: (lines: readonly CartLine[]) => void;
  /** Takes back the last removal, and then the one before. */
  undo: () => void;
}

export function useRemovals(): Removals {
  const [removals, setRemovals] = useState<Removal[]>([]);
  const last = removals.at(-1);
  return {
    last,
    remove(lines) {
      const isRemoved = ({ id }: CartLine): boolean => lines.some((line) => line.id === id);
      setRemovals([...removals, { lines, position: $cart.get().findIndex(isRemoved) }]);
      updateCart((cart) => cart.filter((line) => !isRemoved(line)));
    },
    undo() {
      if (last) updateCart((cart) => withRemovalUndone(cart, last));
      setRemovals(removals.slice(0, -1));
    },
  };
}
