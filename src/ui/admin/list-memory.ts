/** Each list's last query string, by path, so that a link back finds it as it was left. */
export const lastQueries = new Map<string, string>();
