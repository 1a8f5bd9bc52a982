/** Netlify's runtime gives an empty context to a call that does not name one. */
export function isPreview(deployContext: string | undefined): boolean {
  return Boolean(deployContext) && deployContext !== 'production';
}
