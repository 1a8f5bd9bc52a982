import { useOutletContext } from 'react-router';
import { can, type Permission, type RoleHolder } from '#lib/permissions.ts';

/** For a screen to leave out what the server would refuse to whoever is signed in. */
export function useCan(permission: Permission): boolean {
  return can(useOutletContext<RoleHolder>(), permission);
}
