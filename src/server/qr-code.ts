import { encode } from 'uqr';

/** An SVG path of the dark modules, on a square of `size` of them. */
export interface QrCode {
  size: number;
  path: string;
}

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Drawn on the server, so that no browser has to fetch an encoder. */
export function qrCodeOf(text: string): QrCode {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
