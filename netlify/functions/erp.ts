import type { Config } from '@netlify/functions';
import { erpApi } from '#app/api/erp.ts';
import { serveApi } from '#app/api/serve-api.ts';

/** A list is read inside the serving process, so it is held to less than the screen takes. */
const MAX_LIST_BYTES = 10 * 1024 * 1024;

export default serveApi(erpApi, { maxBodyBytes: MAX_LIST_BYTES });

export const config: Config = { path: ['/api/erp/*'] };
