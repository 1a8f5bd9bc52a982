import type { Config } from '@netlify/functions';
import { importApi } from '#app/api/import.ts';
import { serveApi } from '#app/api/serve-api.ts';
import { BYTES_PER_CHUNK } from '#features/import/chunks.ts';

const ENVELOPE_BYTES = 1024;

export default serveApi(importApi, { maxBodyBytes: BYTES_PER_CHUNK + ENVELOPE_BYTES });

export const config: Config = { path: ['/api/import', '/api/import/*'] };
