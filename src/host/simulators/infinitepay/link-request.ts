import * as z from 'zod';

const MIN_TOTAL_CENTS = 100;
const webUrl = z.url({ protocol: /^https?$/, error: 'is not a valid URL' });

const itemSchema = z.object({
  description: z.string().trim().min(1, 'must be filled'),
  quantity: z.int('must be an integer').positive('must be greater than 0'),
  price: z.int('must be an integer').positive('must be greater than 0'),
});

/** What the real service is known to refuse with a 422. */
export const linkSchema = z.object({
  order_nsu: z.string().optional(),
  items: z
    .array(itemSchema)
    .refine(
      (items) =>
        items.reduce((sum, item) => sum + item.price * item.quantity, 0) >= MIN_TOTAL_CENTS,
      'total price must be at least R$ 1,00',
    ),
  redirect_url: webUrl.optional(),
  webhook_url: webUrl.optional(),
  customer: z
    .object({
      name: z.string().regex(/\S\s+\S/, 'must be a full name'),
      email: z.string().optional(),
      phone_number: z.string().regex(/^\+55\d{10,11}$/, 'is not a valid phone number'),
    })
    .optional(),
  address: z.record(z.string(), z.string()).optional(),
});

export type Link = z.output<typeof linkSchema>;
