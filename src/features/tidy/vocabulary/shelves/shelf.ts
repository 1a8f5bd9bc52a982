/**
 * What each subcategory holds, as phrases between commas. A phrase fits a name that starts with its
 * first word and has the others anywhere; `a/b` is either word. The phrase with most words wins, and
 * then the one listed first. A `?` marks a guess. `litro` fits whatever is measured in litres or millilitres.
 */
export type Shelves = Readonly<Record<string, string>>;
