/** Keys name their content, so a stored photo never changes and can be cached for ever. */
export interface PhotoStore {
  put: (key: string, bytes: Uint8Array<ArrayBuffer>) => Promise<void>;
  get: (key: string) => Promise<Uint8Array<ArrayBuffer> | null>;
  delete: (key: string) => Promise<void>;
  keys: () => Promise<string[]>;
}
