const ANY_ORIGIN = 'https://shop.invalid';

/** Where to go after logging in: `from` if it is a page of this shop, else the home page. */
export function returnPath(from: string | null): string {
  if (!from?.startsWith('/')) return '/';
  let url: URL;
  try {
    url = new URL(from, ANY_ORIGIN);
  } catch {
    return '/';
  }
  // `/.//other.example` stays on this origin here, and leaves it once it is used as a link.
  const leavesShop = url.origin !== ANY_ORIGIN || url.pathname.startsWith('//');
  const isLogin = /^\/auth(\/|$)/.test(url.pathname);
  return leavesShop || isLogin ? '/' : url.pathname + url.search + url.hash;
}

export function loginPath(from: string): string {
  return `/auth/login?from=${encodeURIComponent(from)}`;
}
