import { useState, type ReactNode } from 'react';
import type { CartLine } from '../cart-lines.ts';

interface LinePictureProps {
  line: Pick<CartLine, 'name' | 'image'>;
  className: string;
}

/** For a line stored without a picture, until the shop's answer brings one. */
const PLAIN_BOX = '/ilustracoes/produto.svg';

/**
 * A photo that no longer loads gives way to the drawing for the line's name. The rules that choose
 * one weigh as much as the cart's screen, so they are fetched only then.
 */
export function LinePicture({ line: { name, image }, className }: LinePictureProps): ReactNode {
  const [broken, setBroken] = useState<{ image: string; drawing: string }>();

  async function drawInstead() {
    if (broken?.image === image) return;
    setBroken({ image, drawing: PLAIN_BOX });
    const rules = await import('#features/catalog/illustrations.ts').catch(() => null);
    if (rules) setBroken({ image, drawing: rules.productIllustration(name, null) });
  }

  return (
    <img
      src={broken?.image === image ? broken.drawing : image || PLAIN_BOX}
      alt=""
      loading="lazy"
      className={className}
      onError={drawInstead}
    />
  );
}
