import type { JournalEntry } from './journal.ts';
import type { ImportKind } from './kinds.ts';
import { aspectsIn, valuesOf, type Aspect } from './product-values.ts';
import { IN_THE_UNIT, isEdited } from './undo-rules.ts';

/** An entry of the import being undone, part-way through the imports that came after it. */
export interface Estate {
  /** What is still its own to take back. Undefined: nothing. */
  entry: JournalEntry | undefined;
  /** What a later import has changed again, and now takes back in its place. */
  passedOn: Aspect[];
}

/**
 * Undoing an import must not cut the way back. Where `later` replaced what the undone import wrote,
 * it is rewritten as if it had replaced what was there before: undoing it then leads to the start.
 */
export function bequeath(
  estate: Estate,
  later: JournalEntry,
  laterKind: ImportKind,
): { estate: Estate; later: JournalEntry } {
  const { entry } = estate;
  const replaced = later.before;
  if (!entry || !replaced) return { estate, later };
  const own = aspectsIn(entry.after);
  const shared = aspectsIn(replaced).filter((aspect) => own.includes(aspect));
  const untouched = shared.filter((aspect) => !isEdited(aspect, entry.after, replaced));

  if (!entry.before) {
    // A product that somebody edited since, singly or in bulk, is theirs, and no undo removes it.
    if (untouched.length < shared.length || laterKind === 'bulk') return { estate, later };
    // Tidying is no reason to keep a product, and undoing a tidying must never remove one.
    if (laterKind === 'tidy') {
      const after = { ...entry.after, ...later.after };
      return { estate: { ...estate, entry: { ...entry, after } }, later };
    }
    return {
      estate: { entry: undefined, passedOn: aspectsIn(replaced) },
      later: { ...later, before: null, after: { ...entry.after, ...later.after } },
    };
  }

  // A price for a roll must not be left on a product that goes back to the metre.
  const keepsUnit =
    own.includes('unit') && aspectsIn(replaced).some((aspect) => IN_THE_UNIT.includes(aspect));
  const carried = own.filter(
    (aspect) => keepsUnit && IN_THE_UNIT.includes(aspect) && !shared.includes(aspect),
  );
  const passed = [...untouched, ...carried];
  if (passed.length === 0) return { estate, later };
  const left = own.filter((aspect) => !passed.includes(aspect));
  return {
    estate: {
      entry: { ...entry, before: valuesOf(entry.before, left), after: valuesOf(entry.after, left) },
      passedOn: [...estate.passedOn, ...passed],
    },
    later: {
      ...later,
      before: { ...replaced, ...valuesOf(entry.before, passed) },
      after: { ...valuesOf(entry.after, carried), ...later.after },
    },
  };
}
