import { appearanceDefinitions } from '#features/settings/appearance-definitions.ts';
import type { PublicSettings } from '#features/settings/definitions.ts';
import { fieldsIn } from '#lib/edits.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { digitsOf, fold } from '#lib/text.ts';
import type { ShopFacts } from './contracts.ts';

const DELIVERY = /\b(entreg\w+|fretes?|receba (em casa|n[ao] (sua )?(cidade|obra|casa)))\b/;
const NO_PROMISE = /\b(nao (\w+ )?|sem |pronta[- ])(entreg\w+|frete)\b/g;
const PRODUCT_COUNT = /\b(mais de )(\d[\d.]*)( mil)?( (?:produtos|itens))\b/gi;

/** A smaller catalogue is nothing to boast of. */
const LEAST_WORTH_COUNTING = 100;

/** What stands in for a text that promises delivery, in a shop that makes none. */
const pickupTexts = {
  banner_text: 'Compre online • Retire na loja',
  hero_kicker: 'Compre online, retire na loja',
  hero_title: appearanceDefinitions.hero_title.initial,
  hero_highlight: '',
  hero_text: 'Compre pelo celular, pague com PIX ou cartão e retire na loja.',
};

const PICKUP_CLAIM = { title: 'Retire na Loja', text: 'Compre agora, busque depois' };
const PAYMENT_CLAIM = { title: 'Pagamento Fácil', text: 'PIX ou cartão' };

export const claimNumbers = [1, 2, 3] as const;

export interface Claim {
  number: (typeof claimNumbers)[number];
  title: string;
  text: string;
}

function promisesDelivery(text: string): boolean {
  return DELIVERY.test(fold(text).replace(NO_PROMISE, ''));
}

/** A boast that is too high comes down to a round number that holds. Null: none is worth saying. */
function withTrueCount(text: string, productCount: number): string | null {
  const exceeded = productCount - 1;
  const magnitude = 10 ** (String(exceeded).length - 1);
  const round = formatQuantity(Math.floor(exceeded / magnitude) * magnitude);
  const corrected = text.replace(
    PRODUCT_COUNT,
    (boast, lead: string, digits: string, thousands: string | undefined, noun: string) =>
      Number(digitsOf(digits)) * (thousands ? 1000 : 1) <= exceeded ? boast : lead + round + noun,
  );
  return corrected === text || exceeded >= LEAST_WORTH_COUNTING ? corrected : null;
}

/** The settings as shoppers read them: no banner or hero promises a delivery that is not made. */
export function withTrueDelivery<Values extends PublicSettings>(
  settings: Values,
  hasDelivery: boolean,
): Values {
  if (hasDelivery) return settings;
  const untrue = fieldsIn(pickupTexts).filter(
    (key) => promisesDelivery(settings[key]) || /100% online/i.test(settings[key]),
  );
  return { ...settings, ...Object.fromEntries(untrue.map((key) => [key, pickupTexts[key]])) };
}

export interface HeroTexts {
  kicker: string;
  title: string;
  highlight: string;
  text: string;
}

export function heroTextsOf(settings: PublicSettings, facts: ShopFacts): HeroTexts {
  const shown = withTrueDelivery(settings, facts.hasDelivery);
  const counted = (text: string) => withTrueCount(text, facts.productCount);
  return {
    kicker: counted(shown.hero_kicker) ?? '',
    title: counted(shown.hero_title) ?? appearanceDefinitions.hero_title.initial,
    highlight: counted(shown.hero_highlight) ?? '',
    text: counted(shown.hero_text) ?? '',
  };
}

/** The claims that have a title, each corrected or replaced where the shop contradicts it. */
export function claimsOf(settings: PublicSettings, facts: ShopFacts): Claim[] {
  const claims = claimNumbers.flatMap((number) => {
    const typed = [settings[`claim${number}_title`], settings[`claim${number}_text`]];
    if (!typed[0]) return [];
    if (!facts.hasDelivery && typed.some(promisesDelivery)) return { number, ...PICKUP_CLAIM };
    const [title = null, text = null] = typed.map((each) =>
      withTrueCount(each, facts.productCount),
    );
    return title === null || text === null ? { number, ...PAYMENT_CLAIM } : { number, title, text };
  });
  return claims.filter(({ title }, at) => claims.findIndex((each) => each.title === title) === at);
}
