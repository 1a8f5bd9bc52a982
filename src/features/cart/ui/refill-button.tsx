import { ShoppingCart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { withProduct } from '../cart-lines.ts';
import type { Estimate } from '../contracts.ts';
import { $cart, updateCart } from './cart-store.ts';

/** The lines go in at that day's shelf prices, so that the cart lists what has changed since. */
export function RefillButton({ lines }: Pick<Estimate, 'lines'>): ReactNode {
  const [isAsking, setAsking] = useState(false);

  function refill(keepsCart: boolean) {
    updateCart((cart) =>
      lines.reduce(
        (all, { shelfPriceCents, ...line }) =>
          withProduct(
            all,
            { ...line, unitPriceCents: shelfPriceCents ?? line.unitPriceCents },
            line.quantity,
          ),
        keepsCart ? [...cart] : [],
      ),
    );
    setAsking(false);
    location.assign('/carrinho');
  }

  return (
    <>
      <Button onClick={() => ($cart.get().length > 0 ? setAsking(true) : refill(true))}>
        <ShoppingCart aria-hidden />
        Colocar no carrinho
      </Button>
      <Dialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title="Seu carrinho já tem produtos"
        description="O que fazer com os itens deste orçamento?"
      >
        <div className="grid gap-2">
          <Button variant="outline" onClick={() => refill(true)}>
            Somar ao que já está no carrinho
          </Button>
          <Button variant="outline" onClick={() => refill(false)}>
            Substituir o carrinho
          </Button>
        </div>
      </Dialog>
    </>
  );
}
