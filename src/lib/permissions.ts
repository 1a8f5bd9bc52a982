/** What staff may be allowed to do. Each staff route names one, with `requires`. */
const permissions = [
  /** Read any order, change its status, add notes. */
  'orders.manage',
  /** Give a discount above the ceiling that the owner sets. */
  'discounts.unlimited',
  /** Record a payment. */
  'money.receive',
  /** Refund, keep or reverse money, and decide on a flagged payment. */
  'money.refund',
  /** Revenue, and exports of orders. */
  'reports.read',
  /** Read customers, and make a password link for one who is not staff. */
  'customers.manage',
  /** Give a customer a limit and a due day to buy on account. */
  'credit.manage',
  /** Answer LGPD requests: export or anonymise a customer. */
  'customers.privacy',
  /** Give and take roles, and make a password link for staff. */
  'staff.manage',
  /** Products with their cost and stock, categories, photos and search. */
  'catalog.manage',
  /** Import and export price lists. */
  'catalog.import',
  /** Margins. */
  'pricing.manage',
  /** Settings, delivery, content pages and the opening checklist. */
  'settings.manage',
  /** See, make and download backups. */
  'backups.manage',
  'audit.read',
] as const;
export type Permission = (typeof permissions)[number];

/** Whoever has one is staff. A customer has none. */
export const roles = ['owner', 'counter'] as const;
export type Role = (typeof roles)[number];

export const roleLabels: Record<Role, string> = { owner: 'Dono', counter: 'Balcão' };

const permissionsOf: Record<Role, readonly Permission[]> = {
  owner: permissions,
  counter: ['orders.manage', 'money.receive', 'customers.manage'],
};

export function rolesWith(permission: Permission): Role[] {
  return roles.filter((role) => permissionsOf[role].includes(permission));
}

/** As much of a viewer as decides what they may do. */
export interface RoleHolder {
  role: Role | null;
  mustChangePassword: boolean;
}

/** A role gives nothing until its holder's password is long enough for staff. */
export function can({ role, mustChangePassword }: RoleHolder, permission: Permission): boolean {
  return role !== null && !mustChangePassword && permissionsOf[role].includes(permission);
}
