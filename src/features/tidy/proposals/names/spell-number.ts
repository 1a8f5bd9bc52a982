import { unitOf } from '#features/catalog/traits/measures.ts';
import { remembered } from '../remembered.ts';
import { restoreAccents } from './restore-accents.ts';
import { ownSpellingOf, spellWord } from './spell-word.ts';

const SHORTEST_WORD = 4;

/** `LTS` is `L` and `MM2` is `mm²`. A unit written as a word stays one. Empty for what is no unit. */
export const symbolOf = remembered((written) => {
  const unit = written.toLowerCase();
  if (!/^\p{L}+[23²³]?$/u.test(unit)) return '';
  if (/^(hp|cv)$/.test(unit)) return unit.toUpperCase();
  // `GR` is grams, or a grit, or large.
  if (/^(gr|pol|graus?)$/.test(unit)) return unit;
  const symbol = unitOf(`1${unit}`);
  if (!symbol || (/\d/.test(unit) && !/[²³]/.test(symbol))) return ownSpellingOf(unit) ?? '';
  return unit.length > SHORTEST_WORD || unit === 'kilo' ? restoreAccents(unit) : symbol;
});

const AMOUNT = /^(\d[\d.,]*)?(\p{L}*|[cm]?m[23²³]|mm[2²])$/iu;

function spellAmount(amount: string): string | undefined {
  const [, number, unit = ''] = AMOUNT.exec(amount) ?? [];
  if (number === undefined) return amount === '' ? '' : undefined;
  if (unit === '' || /^[ªº]$/.test(unit)) return amount;
  const symbol = symbolOf(unit);
  if (symbol.length > SHORTEST_WORD) return `${number} ${symbol}`;
  if (symbol) return number + symbol;
  return unit.length >= SHORTEST_WORD && /[aeiou]/i.test(unit)
    ? `${number} ${spellWord(unit)}`
    : undefined;
}

/** `20CMX3,6` is `20cm x 3,6`. What is no measure is a code, and stays in capitals. Digits never change. */
export const spellNumber = remembered((written) => {
  const amounts = written.split(/x/i).map(spellAmount);
  if (amounts.includes(undefined)) return spellAmount(written) ?? written.toUpperCase();
  const hasInnerUnit = amounts.slice(0, -1).some((amount) => /\p{L}/u.test(amount ?? ''));
  return amounts.join(hasInnerUnit || amounts.includes('') ? ' x ' : 'x');
});
