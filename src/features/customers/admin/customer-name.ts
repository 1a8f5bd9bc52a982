import type { Customer } from '../admin-contracts.ts';

export function nameOf({ fullName }: Customer): string {
  return fullName || 'Nome não informado';
}
