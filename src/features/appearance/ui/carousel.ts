const AUTOPLAY_MS = 3000;

/** Moves by one tile, and wraps around at either end. */
function move(track: HTMLElement, direction: number): void {
  const end = track.scrollWidth - track.clientWidth;
  const tileWidth = track.scrollWidth / track.childElementCount;
  if (direction > 0 && track.scrollLeft >= end - 1) track.scrollTo({ left: 0 });
  else if (direction < 0 && track.scrollLeft <= 1) track.scrollTo({ left: end });
  else track.scrollBy({ left: direction * tileWidth });
}

/** Plays in a loop until the shopper touches it in any way. */
export function startCarousel(carousel: Element): void {
  const track = carousel.querySelector('ul');
  if (!track) return;

  const wantsStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const timer = wantsStillness ? undefined : setInterval(() => move(track, 1), AUTOPLAY_MS);
  for (const type of ['pointerdown', 'focusin', 'click']) {
    carousel.addEventListener(type, () => clearInterval(timer));
  }
  for (const button of carousel.querySelectorAll<HTMLElement>('[data-move]')) {
    button.addEventListener('click', () => move(track, Number(button.dataset.move)));
  }
}
