import { digitsOf } from './text.ts';

/** Area code and number. 55 is an area code too, so it is the country's only in a longer number. */
export function nationalPhone(typed: string): string {
  const digits = digitsOf(typed).replace(/^0+/, '');
  return digits.length >= 12 ? digits.replace(/^55/, '') : digits;
}

/** Mobiles have a 9 and eight digits; landlines have eight that start with 2 to 5. */
export function isValidPhone(national: string): boolean {
  return /^[1-9]{2}(9\d{8}|[2-5]\d{7})$/.test(national);
}

/** `31988880000` is `(31) 98888-0000`. */
export function formatPhone(national: string): string {
  return national.replace(/^(\d{2})(\d{4,5})(\d{4})$/, '($1) $2-$3');
}
