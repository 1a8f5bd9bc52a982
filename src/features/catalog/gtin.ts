/** The barcode, if it is one that names the product worldwide. A shop's own labels do not. */
export function gtinIn(barcode: string | null): string | undefined {
  if (!barcode || !/^(\d{8}|\d{12,14})$/.test(barcode)) return undefined;
  const whole = barcode.padStart(14, '0');
  const weighted = whole.split('').map((digit, at) => Number(digit) * (at % 2 === 0 ? 3 : 1));
  const isSound = weighted.reduce((sum, value) => sum + value) % 10 === 0;
  // GS1 keeps the prefixes 02, 04 and 2 for use inside a shop, and 0 and 2 in eight digits.
  const isInStore = barcode.length === 8 ? /^[02]/.test(barcode) : /^.(0[24]|2|0{5})/.test(whole);
  return isSound && !isInStore ? barcode : undefined;
}
