function fallBack(image: EventTarget | null): void {
  if (!(image instanceof HTMLImageElement) || !image.dataset.fallback) return;
  image.removeAttribute('srcset');
  image.src = image.dataset.fallback;
  delete image.dataset.fallback;
}

/** A photo on someone else's server can vanish; the product's drawing then stands in. */
export function replaceBrokenPhotos(): void {
  document.addEventListener('error', ({ target }) => fallBack(target), true);
  for (const image of document.images) {
    if (image.complete && image.naturalWidth === 0) fallBack(image);
  }
}
