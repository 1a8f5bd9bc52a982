import type { Facts } from '#features/audit/details.ts';
import { settingDefinitions, settingKeys, type Settings } from './definitions.ts';

/** For the audit log. Margins and percentages are stored with a decimal point, and read with a comma. */
export function settingFacts(settings: Settings): Facts {
  return Object.fromEntries(
    settingKeys.map((key) => {
      const { group, label } = settingDefinitions[key];
      if (key === 'guest_checkout') return [label, settings[key] === 'on' ? 'Sim' : 'Não'];
      return [
        label,
        group === 'pricing' || group === 'staff' ? settings[key].replace('.', ',') : settings[key],
      ];
    }),
  );
}
