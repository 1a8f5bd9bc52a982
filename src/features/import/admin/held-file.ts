import type { HeldList } from '../server/held-list.ts';

/** The ERP's held list, which goes through the form as a file that the owner chose would. */
export class HeldFile extends File {
  readonly digest: string;

  constructor(content: Blob, { fileName, digest }: HeldList) {
    super([content], fileName);
    this.digest = digest;
  }
}
