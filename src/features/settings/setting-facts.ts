import type { Fact, Facts } from '#lib/facts.ts';
import { pictureKeys } from './appearance-definitions.ts';
import { settingDefinitions, settingKeys, type Settings } from './definitions.ts';

/** For the audit log. Margins and percentages are stored with a decimal point, and read with a comma. */
export function settingFacts(settings: Settings): Facts {
  return Object.fromEntries(
    settingKeys.map((key): [string, Fact] => {
      const { group, label } = settingDefinitions[key];
      if (key === 'guest_checkout') return [label, settings[key] === 'on' ? 'Sim' : 'Não'];
      if (pictureKeys.includes(key)) return [label, { unshown: settings[key] }];
      if (key === 'logo_shape') return [label, settings[key] === 'wide' ? 'Largo' : 'Quadrado'];
      if (key === 'brands') return [label, settings[key].replaceAll('\n', ', ')];
      return [
        label,
        group === 'pricing' || group === 'staff' ? settings[key].replace('.', ',') : settings[key],
      ];
    }),
  );
}
