/** Something the operator must fix. The message is one English sentence, shown with no stack. */
export class SetupError extends Error {}
