/** What a CEP tells of an address. A town-wide one has no street or neighborhood: they are blank. */
export interface Place {
  street: string;
  neighborhood: string;
  city: string;
  state: string;
}
