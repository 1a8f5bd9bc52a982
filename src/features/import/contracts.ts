import { MOST_QUANTITY_PRICES } from '#features/pricing/quantity-prices.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { hasThreeDecimalsAtMost, MAX_QUANTITY } from '#lib/quantity.ts';
import * as z from '#lib/zod.ts';
import { MAX_CHUNKS, ROWS_PER_CHUNK } from './chunks.ts';
import { MAX_PHOTOS, PHOTOS_PER_BATCH } from './photo-limits.ts';
import { FIELDS, NUMBER_FIELDS } from './reading/fields.ts';
import { MAX_HEADER_LENGTH } from './reading/find-header.ts';
import { MAX_LENGTH } from './reading/read-product.ts';
import { MAX_COLUMNS } from './reading/sheet.ts';
import { MAX_ROWS } from './reading/unreadable-file.ts';

const text = (most: number) => z.string().trim().min(1).max(most);
const cents = z.int().min(1).max(MAX_PRICE_CENTS).nullable();
const quantity = z.number().min(0).max(MAX_QUANTITY).refine(hasThreeDecimalsAtMost);
const measure = quantity.positive().nullable();
const count = z.int().min(0).max(MAX_ROWS);
const reference = text(MAX_LENGTH.reference);

/** All that a file can say about a product, within the limits that the reader keeps to. */
const changesSchema = z
  .strictObject({
    name: text(MAX_LENGTH.name),
    description: text(MAX_LENGTH.description),
    unit: text(MAX_LENGTH.unit),
    categoryPath: z.array(text(MAX_LENGTH.group)).min(1).max(2).readonly(),
    brand: text(MAX_LENGTH.group),
    costCents: cents,
    priceCents: cents,
    offerPriceCents: cents,
    offerEndsAt: z.iso
      .datetime({ precision: 3 })
      .refine((end) => end > '2000' && end < '2101')
      .nullable(),
    stockOnHand: quantity,
    quantityStep: measure,
    minimumQuantity: measure,
    coverageSqm: measure,
    weightKg: measure,
    quantityPrices: z
      .array(z.object({ fromQuantity: quantity.positive(), unitPriceCents: cents.unwrap() }))
      .max(MOST_QUANTITY_PRICES)
      .refine(
        (prices) => new Set(prices.map((price) => price.fromQuantity)).size === prices.length,
      ),
    ncm: z.string().regex(/^\d{8}$/),
    barcode: text(MAX_LENGTH.barcode),
    imageUrl: text(MAX_LENGTH.url).regex(/^https?:\/\//),
    isActive: z.boolean(),
    isFeatured: z.boolean(),
  })
  .partial()
  .extend({ reference });

const variantSchema = z.object({
  family: text(MAX_LENGTH.family),
  hasParent: z.boolean(),
  familyName: text(MAX_LENGTH.name).optional(),
  options: text(MAX_LENGTH.name).optional(),
});

export const chunkSchema = z.object({
  position: z
    .int()
    .min(0)
    .max(MAX_CHUNKS - 1),
  rows: z
    .array(
      z.object({
        line: z.int().min(1),
        sheet: z.string().max(255).optional(),
        changes: changesSchema,
        variant: variantSchema.optional(),
      }),
    )
    .min(1)
    .max(ROWS_PER_CHUNK),
});
export type Chunk = z.output<typeof chunkSchema>;

const decimalMarks = z.partialRecord(z.enum(NUMBER_FIELDS), z.enum([',', '.']));
const header = z.array(z.string().max(MAX_HEADER_LENGTH)).max(MAX_COLUMNS);

export const headerSchema = z.object({ header });

export const digestSchema = z.object({ digest: z.string().regex(/^[\da-f]{64}$/) });

export const newImportSchema = z.object({
  /** Null: photos alone. */
  fileName: text(255).nullable(),
  rowCount: count,
  rejectedCount: count,
  /** Whether a row such as `123` updates the catalogue's `00123`, instead of creating a product. */
  updatesLookAlikes: z.boolean().optional(),
  /** Of a file that the ERP sent. From the screen, it names the held list that is being approved. */
  sentDigest: digestSchema.shape.digest.optional(),
  /** The choices that the file was read with, to be remembered for its header. */
  lesson: z
    .object({
      header,
      choices: z.object({
        price: z.enum(['sale', 'cost']).optional(),
        usualDecimal: decimalMarks.optional(),
        columns: z.partialRecord(z.enum(FIELDS), text(MAX_HEADER_LENGTH).nullable()).optional(),
      }),
    })
    .optional(),
});
export type NewImport = z.output<typeof newImportSchema>;
export type Lesson = NonNullable<NewImport['lesson']>;

/** The `fingerprint` of the preview that the owner agreed to. */
export const approvalSchema = z.object({ fingerprint: z.string().max(64) });

export const photoNamesSchema = z.object({ names: z.array(z.string().max(255)).max(MAX_PHOTOS) });

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A form: `references` is JSON, and lists the products of each of the `photos[]` in turn. */
export const photoBatchSchema = z
  .object({
    'photos[]': z.array(z.file()).min(1).max(PHOTOS_PER_BATCH),
    references: z
      .string()
      .transform(fromJson)
      .pipe(z.array(z.array(reference).min(1).max(MAX_ROWS)).max(PHOTOS_PER_BATCH)),
  })
  .refine((form) => form['photos[]'].length === form.references.length);

/** A page of the export holds the products whose reference comes after this one. */
export const exportPageSchema = z.object({ after: z.string().max(200).default('') });
