import { usePublicSettings } from '#features/settings/admin/settings-api.ts';
import { issuerLines } from '#features/settings/issuer-lines.ts';

/** The shop's lines for the head of a sheet, which is still of use without them. */
export function useIssuer(): string[] {
  const { data } = usePublicSettings();
  return data ? issuerLines(data) : [];
}
