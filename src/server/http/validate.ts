import { zValidator } from '@hono/zod-validator';
import type { MiddlewareHandler, ValidationTargets } from 'hono';
import { requiredText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';
import { ShopError, type ErrorCode } from '../errors.ts';
import type { ApiEnv } from './api-env.ts';

type Validated<Target extends string, Schema extends z.ZodType> = MiddlewareHandler<
  ApiEnv,
  string,
  { in: Record<Target, z.input<Schema>>; out: Record<Target, z.output<Schema>> }
>;

/** Far more than any request has, and far less than would overflow the stack of whatever reads it. */
const MOST_DEPTH = 32;

/** Postgres stores neither NUL nor half a surrogate pair, and no person types them. */
function isUnstorable(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return value.includes('\0') || !value.isWellFormed();
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MOST_DEPTH || Object.values(value).some((part) => isUnstorable(part, depth + 1));
}

/** Says the first problem and lists them all, so that a form can show each beside its field. */
export function refusalOfFields(
  fields: readonly { field: string; message: string }[],
  code: ErrorCode = 'INVALID_INPUT',
): ShopError {
  return new ShopError(code, { message: fields[0]?.message, details: { fields } });
}

/** Parses one part of the request, or refuses it with its first problem and a list of them all. */
export function validate<Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
): Validated<Target, Schema> {
  return zValidator(target, schema, (result) => {
    if (!result.success) {
      const fields = result.error.issues.map(({ path, message }) => ({
        field: path.join('.'),
        message,
      }));
      throw refusalOfFields(fields);
    }
    if (isUnstorable(result.data)) throw new ShopError('INVALID_INPUT');
  }) as Validated<Target, Schema>;
}

const keyHeaderSchema = z.object({
  'idempotency-key': requiredText(1, 'O cabeçalho Idempotency-Key é obrigatório'),
});

/** For a request that creates something or moves money, and so must be safe to send twice. */
export const idempotent: Validated<'header', typeof keyHeaderSchema> = validate(
  'header',
  keyHeaderSchema,
);

const optionalKeySchema = keyHeaderSchema.partial();

/** For a request that is safe without a key. With one, a resend succeeds instead of being refused. */
export const mayBeIdempotent: Validated<'header', typeof optionalKeySchema> = validate(
  'header',
  optionalKeySchema,
);

/** For a path that ends in `:id`. What is not an id names nothing, so it is simply not found. */
export function validateId(notFound: ErrorCode): Validated<'param', z.ZodType<Id, Id>> {
  return zValidator('param', z.object({ id: z.guid().toLowerCase() }), (result) => {
    if (!result.success) throw new ShopError(notFound);
  }) as Validated<'param', z.ZodType<Id, Id>>;
}

interface Id {
  id: string;
}
