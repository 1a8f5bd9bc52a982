import type { Reply } from './replies.ts';

type Body = Reply['body'];

function objectsIn(value: unknown): Body[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

/** Edits recorded replies in place. One fact shows in many of them. */
export class Amendments {
  readonly #replies: Reply[];

  constructor(replies: Reply[]) {
    this.#replies = replies;
  }

  /** Of the first reply whose path starts like this. */
  bodyOf(start: string): Body {
    const reply = this.#replies.find(({ path }) => path.startsWith(start));
    if (!reply) throw new Error(`No reply to ${start} was recorded.`);
    return reply.body;
  }

  /** Sets these fields wherever the order or product with this id has them. */
  everywhere(id: string, fields: object) {
    for (const shown of objectsIn(this.#replies).filter((each) => each.id === id)) {
      for (const [name, value] of Object.entries(fields)) if (name in shown) shown[name] = value;
    }
  }

  /** Puts an order in the list of a task, in its place by date, and counts it. */
  addToList(task: string, orderId: string) {
    const list = this.bodyOf(`/api/admin/orders?pageSize=100&task=${task}`);
    const wanted = new Set([orderId, ...list.items.map(({ id }: Body) => id)]);
    list.items = this.bodyOf('/api/admin/orders?pageSize=100').items.filter(({ id }: Body) =>
      wanted.has(id),
    );
    list.total++;
    this.bodyOf('/api/admin/orders/activity').tasks[task]++;
  }

  exportedRow(orderId: string): Body {
    const number = orderId.slice(0, 8);
    return this.bodyOf('/api/admin/orders/export').find((row: Body) =>
      JSON.stringify(row).toLowerCase().includes(number),
    );
  }
}
