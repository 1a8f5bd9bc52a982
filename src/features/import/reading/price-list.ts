import type { ProductChanges } from '#features/catalog/product-changes.ts';
import type { ProductRecord } from '#features/catalog/product-record.ts';
import type { QuantityPrice } from '#server/schema/catalog.ts';
import type { Field, Mapping, NumberField } from './fields.ts';
import type { UnreadableCode } from './unreadable-file.ts';

// Everything here is plain data, so that it can leave a Web Worker or travel as JSON.

export type DecimalMark = ',' | '.';

/** What the owner has said about a file. Each answers a question or corrects a reading. */
export interface Choices {
  /** What a lone price column holds. */
  price?: 'sale' | 'cost';
  /** How to read a number such as `1.890`: in the whole file, or column by column. */
  decimal?: DecimalMark | Partial<Record<NumberField, DecimalMark>>;
  /** The same, said of an earlier file: it gives way to what this one's own cells prove. */
  usualDecimal?: Partial<Record<NumberField, DecimalMark>>;
  /** Left out, no offer is read. `lastDay` is for the rows that give none. Days are `2026-12-25`. */
  offers?: { today: string; lastDay?: string };
  /** A header, a position from 1 or a spreadsheet letter. Null leaves the field out. */
  columns?: Partial<Record<Field, string | null>>;
}

export interface RowSource {
  line: number;
  /** Only in a workbook with several lists. */
  sheet?: string;
  /** With no file there is no line, and a warning names the product's reference. */
  product?: string;
}

type FileText = 'description' | 'brand' | 'ncm' | 'barcode' | 'imageUrl';

/** A blank cell leaves its field out, so a file can clear nothing but a number, by a zero. */
export type FileChanges = Pick<
  ProductChanges,
  | 'reference'
  | 'name'
  | 'unit'
  | 'categoryPath'
  | 'family'
  | 'costCents'
  | 'priceCents'
  | 'quantityStep'
  | 'minimumQuantity'
  | 'coverageSqm'
  | 'weightKg'
  | 'offerPriceCents'
  | 'offerEndsAt'
  | 'isActive'
  | 'isFeatured'
> &
  Partial<Record<FileText, string>> & { stockOnHand?: number; quantityPrices?: QuantityPrice[] };

/** What ties a row to the other sizes or colours of the same thing. */
export interface Variant {
  /** The parent's code, or the handle. */
  family: string;
  /** A parent is a row of its own and no product. A handle is only a word that the rows share. */
  hasParent: boolean;
  /** Missing when the file does not hold the parent. */
  familyName?: string;
  /** `Largura:1pol`, when that is all the name the file gives. The catalogue may know the rest. */
  options?: string;
}

/** What only the shop's own screens can ask for. */
type OwnChanges = Pick<ProductChanges, 'displayName' | 'familyId' | 'newFamilyName' | 'filing'>;

export interface ProductRow extends RowSource {
  changes: FileChanges & OwnChanges;
  /** With no file: the fields that the changes were worked out from, which must still hold. */
  seen?: Partial<ProductRecord>;
  /** What the image column holds when it is a file name rather than an address. */
  photoName?: string;
  variant?: Variant;
}

export interface RejectedRow extends RowSource {
  reason: string;
}

export interface Column {
  index: number;
  /** Empty when the file has no header. */
  header: string;
  examples: string[];
}

/** How one sheet was read. */
export interface Layout {
  sheet?: string;
  headerLine: number | null;
  columns: Column[];
  mapping: Mapping;
  /** Whether a column is named as an offer's price, read or not. */
  hasOffers: boolean;
  /** Missing for a column with no decimal mark, or with both. */
  decimals: Partial<Record<NumberField, DecimalMark>>;
}

export interface PriceList {
  /** One for each reference, in the order of the file. */
  rows: ProductRow[];
  rejected: RejectedRow[];
  warnings: string[];
  layouts: Layout[];
}

export type Question =
  /** Is `example` a few reais or some thousands? Answered by `decimal`. */
  | { kind: 'decimal'; field: NumberField; column: Column; line: number; example: string }
  /** Which of these holds the field? Answered by `columns`. */
  | { kind: 'column'; field: Field; candidates: Column[] }
  /** `columns` names one that the file does not have. */
  | { kind: 'unknown-column'; field: Field; wanted: string; candidates: Column[] }
  /** There is no header and the content leaves room for doubt. Answered by `columns`. */
  | { kind: 'mapping'; proposal: Mapping; columns: Column[] };

export interface Unreadable {
  status: 'unreadable';
  code: UnreadableCode;
  message: string;
}

export type Reading =
  | ({ status: 'read' } & PriceList)
  | { status: 'ambiguous'; question: Question }
  | Unreadable;
