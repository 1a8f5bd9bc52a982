/**
 * Who did something: a person, an API key, the command line, the shop itself or whoever holds a
 * load's link. A person's id is their login's, or their customer record's when they came by an
 * order's private link.
 */
export type Actor =
  | { kind: 'person'; id: string }
  | { kind: 'key'; id: string }
  | { kind: 'command' }
  | { kind: 'shop' }
  | { kind: 'driver' };

export function person(userId: string): Actor {
  return { kind: 'person', id: userId };
}

export const COMMAND_LINE: Actor = { kind: 'command' };

/** Timed work, and what follows from the payment provider's word. */
export const THE_SHOP: Actor = { kind: 'shop' };

/** An actor as the `actorColumns` of a table hold it. */
export function storedActor(actor: Actor): { actorKind: Actor['kind']; actorId: string | null } {
  return { actorKind: actor.kind, actorId: 'id' in actor ? actor.id : null };
}
