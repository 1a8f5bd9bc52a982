/** An import can be undone within this many days, while it is among so many of the latest. */
export const UNDO_DAYS = 30;
export const UNDOABLE_IMPORTS = 20;

export const IMPORTS_IN_HISTORY = 50;

/** Every correction of a column stages the file again, so most stagings are abandoned. */
export const STAGING_HOURS = 24;
export const STAGINGS_KEPT = 10;
