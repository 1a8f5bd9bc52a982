import type { ClientDirective } from 'astro';

/**
 * `client:intent`: fetches an island's code only once the shopper points at it or focuses it.
 * Nothing is replayed, so the island's HTML must already work: a real form, uncontrolled inputs.
 * Given a media query, it waits for that to match too.
 */
const hydrateOnIntent: ClientDirective = (load, { value }, island) => {
  const listening = new AbortController();
  async function hydrate() {
    if (typeof value === 'string' && value && !matchMedia(value).matches) return;
    listening.abort();
    await (
      await load()
    )();
  }
  for (const type of ['pointerover', 'focusin']) {
    island.addEventListener(type, () => void hydrate(), { signal: listening.signal });
  }
  if (island.contains(document.activeElement)) void hydrate();
};

export default hydrateOnIntent;
