import { fold } from '#lib/text.ts';

/**
 * What is left of a reference once a spreadsheet or a typist has had it: `00123`, `123` and `123.0`
 * give the same, and so do `ABC-10` and `abc 10`. A sign between two digits still counts.
 */
export function looseReference(reference: string): string {
  return fold(reference)
    .replace(/^(\d+)[.,]0$/, '$1')
    .replace(/(?<!\d)[\s._-]+|[\s._-]+(?![\d\s._-])/g, '')
    .replace(/^0+(?=\d)/, '');
}
