/**
 * Public pages are cached and hold no identity, so the header learns from this cookie whether to
 * show "Entrar" or the account menu. It is only a hint: the server never reads it.
 */
export const VIEWER_HINT_COOKIE = 'viewer';

export type ViewerHint = 'admin' | 'customer';
