import { expect, test } from 'vitest';
import { wordedFor } from './pickup-wording.ts';
import { startingPages } from './starting-pages.ts';

test.each(Object.entries(startingPages))(
  'the starting text of %s promises no delivery in a shop that makes none',
  (_, { content, metaDescription }) => {
    for (const text of [content, metaDescription]) {
      expect(wordedFor(false, text)).not.toMatch(/entregamos|cidade e região|vai até o endereço/i);
      expect(wordedFor(true, text)).toBe(text);
    }
  },
);
