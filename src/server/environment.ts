import { BlockList } from 'node:net';
import * as z from 'zod';
import { unquotedSender } from './mail/sender.ts';
import { SetupError } from './setup-error.ts';
import { parseProxies } from './trusted-proxies.ts';

const flag = z.enum(['0', '1'], 'must be 0 or 1');
const portRule = 'must be a port number from 1 to 65535';
const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
const serviceUrl = webUrl.transform((url) => url.replace(/\/+$/, ''));

const environmentSchema = z.object({
  PORT: z.coerce
    .number(portRule)
    .int(portRule)
    .min(1, portRule)
    .max(65_535, portRule)
    .default(4321),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'must be a host name or an IP address')
    .default('127.0.0.1'),
  SITE_URL: webUrl
    .transform((url) => new URL(url))
    .refine((url) => url.href === `${url.origin}/`, 'must have no path, as in https://loja.example')
    .transform((url) => url.origin)
    .optional(),
  TRUSTED_PROXY: z
    .string()
    .transform(parseProxies)
    .pipe(z.instanceof(BlockList, { error: 'must be IP addresses or ranges, separated by commas' }))
    .optional(),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\/\S*$/, 'must be a postgres:// address')
    .optional(),
  NEON_WS_PROXY: z.string().optional(),
  DEMO_DATA: flag.optional(),
  ADMIN_EMAIL: z.email('must be an e-mail address').toLowerCase().optional(),
  ADMIN_PASSWORD: z
    .string()
    .min(12, 'must have 12 characters or more')
    .max(200, 'must have 200 characters or fewer')
    .optional(),
  AUTH_SECRET: z.string().min(16, 'must have 16 characters or more').optional(),
  INFINITEPAY_HANDLE: z
    .string()
    .regex(/^\$?[\w.-]+$/, 'must be your InfiniteTag, as in loja-exemplo')
    .transform((handle) => handle.replace('$', ''))
    .optional(),
  INFINITEPAY_API_URL: serviceUrl.optional(),
  VIACEP_API_URL: serviceUrl.optional(),
  BRASILAPI_URL: serviceUrl.optional(),
  RESEND_API_KEY: z.string().optional(),
  RESEND_API_URL: serviceUrl.optional(),
  // Any other flaw is reported by `doctor` and the dashboard: it must not keep the shop from selling.
  MAIL_FROM: z
    .string()
    .includes('@', 'must be an e-mail address')
    .transform(unquotedSender)
    .optional(),
  NETLIFY_SITE_ID: z.string().optional(),
  NETLIFY_AUTH_TOKEN: z.string().optional(),
  NETLIFY_API_URL: serviceUrl.optional(),
  NETLIFY_BUILD_HOOK: webUrl.optional(),
  /** Netlify sets these two: `true` during a build, and the site's main address. */
  NETLIFY: z.string().optional(),
  URL: z.string().optional(),
  BACKUPS: flag.optional(),
  BACKUP_BUCKET_URL: serviceUrl.optional(),
  BACKUP_BUCKET_KEY_ID: z.string().optional(),
  BACKUP_BUCKET_SECRET: z.string().optional(),
  BACKUP_BUCKET_REGION: z.string().optional(),
  OFFLINE: flag.optional(),
});

export type Environment = z.output<typeof environmentSchema>;

/** A variable set to nothing counts as unset. A bad value is never echoed: it may be a secret. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;

  const problems = new Map(result.error.issues.map((issue) => [issue.path[0], issue.message]));
  const sentence = [...problems].map(([name, rule]) => `${String(name)} ${rule}`).join('; ');
  throw new SetupError(`${sentence}.`);
}
