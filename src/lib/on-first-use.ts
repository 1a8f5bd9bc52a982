/**
 * Puts off what is slow to make, such as a formatter and its locale, so that importing its module
 * costs a cheap phone or a cold function nothing.
 */
export function onFirstUse<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
