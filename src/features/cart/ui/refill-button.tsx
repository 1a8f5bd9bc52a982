import { ShoppingCart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rememberMethod, rememberZipCode } from '#features/delivery/ui/remembered.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import type { CartLine } from '../cart-lines.ts';
import type { Shipping } from '../cart-link.ts';
import { refilled } from '../refill.ts';
import { $cart, updateCart } from './cart-store.ts';

interface RefillButtonProps {
  lines: readonly CartLine[];
  shipping: Shipping;
}

export function RefillButton({ lines, shipping }: RefillButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);

  function refill(keepsCart: boolean) {
    updateCart((cart) => refilled(keepsCart ? cart : [], lines));
    if (shipping.method) rememberMethod(shipping.method);
    if (shipping.zipCode) rememberZipCode(shipping.zipCode);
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
        description="O que fazer com estes itens?"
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
