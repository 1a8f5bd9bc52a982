/** A colour as the eye sees it, so that changing its lightness keeps its hue. */
export interface Oklch {
  /** From 0, black, to 1, white. */
  lightness: number;
  /** From 0, grey, to about 0.3. */
  chroma: number;
  /** In degrees: red is near 30, yellow 100, green 145 and blue 260. */
  hue: number;
}

type Triple = readonly [number, number, number];
type Matrix = readonly [Triple, Triple, Triple];

// The matrices that define Oklab, between linear sRGB, cone responses and L, a, b.
const RGB_TO_CONES: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_LAB: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const LAB_TO_CONES: Matrix = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
];
const CONES_TO_RGB: Matrix = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
];
const LUMINANCE: Triple = [0.2126, 0.7152, 0.0722];

function each<Item>(
  [a, b, c]: readonly [Item, Item, Item],
  change: (item: Item) => number,
): Triple {
  return [change(a), change(b), change(c)];
}
const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = (matrix: Matrix, vector: Triple): Triple => each(matrix, (row) => dot(row, vector));

function linearRgbOf(hex: string): Triple {
  return each([1, 3, 5], (at) => {
    const value = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
}

function hexPairOf(linear: number): string {
  const value = linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
  const byte = Math.round(255 * Math.min(1, Math.max(0, value)));
  return byte.toString(16).padStart(2, '0');
}

export function oklchOf(hex: string): Oklch {
  const [lightness, a, b] = times(
    CONES_TO_LAB,
    each(times(RGB_TO_CONES, linearRgbOf(hex)), Math.cbrt),
  );
  const hue = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  return { lightness, chroma: Math.hypot(a, b), hue };
}

/** A colour that no screen can show loses chroma until one can. */
export function hexOf({ lightness, chroma, hue }: Oklch): string {
  const angle = (hue * Math.PI) / 180;
  const lab: Triple = [lightness, chroma * Math.cos(angle), chroma * Math.sin(angle)];
  const cones = each(times(LAB_TO_CONES, lab), (root) => root ** 3);
  const rgb = times(CONES_TO_RGB, cones);
  if (chroma > 0 && rgb.some((value) => value < -0.001 || value > 1.001)) {
    return hexOf({ lightness, chroma: Math.max(0, chroma - 0.005), hue });
  }
  return `#${rgb.map(hexPairOf).join('')}`;
}

/** WCAG's ratio, from 1 to 21. Text needs 4.5. */
export function contrastOf(first: string, second: string): number {
  const luminances = [first, second].map((hex) => dot(LUMINANCE, linearRgbOf(hex)) + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}
