export interface ProductNames {
  /** As imported or typed: what the ERP, the picking sheets and the exports call it. */
  name: string;
  /** A readable one for shoppers. Null: they see `name`. */
  displayName: string | null;
}

export function shownName({ name, displayName }: ProductNames): string {
  return displayName ?? name;
}
