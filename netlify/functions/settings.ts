import type { Config } from '@netlify/functions';
import { settingsApi } from '#app/api/settings.ts';
import { serveApi } from '#app/api/serve-api.ts';

export default serveApi(settingsApi);

export const config: Config = { path: ['/api/settings'] };
