import type { ProductSummary } from '#features/catalog/contracts.ts';
import type { FamilySummary } from '#features/catalog/families/family-card.ts';
import { seenField } from '#lib/seen-field.ts';
import * as z from '#lib/zod.ts';
import type { Token } from './analysis/analyse.ts';
import type { Part } from './query/parts.ts';
import type { Fit } from './query/reading.ts';

/** As long as a product's name can be. */
const MOST_SEARCH_CHARACTERS = 500;

/** Any text is a search: what is too much, or the database cannot hold, is dropped, not refused. */
export const searchField = z
  .string()
  .transform((text) =>
    text.replaceAll('\0', '').trim().slice(0, MOST_SEARCH_CHARACTERS).toWellFormed(),
  );

export const suggestionQuerySchema = z.object({ search: searchField.optional() });

/** One of the best few products for a search. */
export interface Candidate extends ProductSummary {
  /** Comparable among the candidates of one search only. */
  relevance: number;
  /** It is the thing asked for, and no word was guessed at. */
  isCertain: boolean;
  /** It is the thing asked for, whatever else differs. */
  isTheThing: boolean;
  /** It has every size that was asked for, under that name or another. */
  hasSize: boolean;
  /** How it answers each word and number of the search, in their order. */
  words: AnsweredWord[];
  /** In how many recent orders it is. */
  timesSold: number;
}

export interface AnsweredWord {
  /** As it was typed, folded. */
  written: string;
  token: Token;
  /** What a name that answers it may have. */
  lexemes: ReadonlySet<string>;
  part: Part;
  /** `unsaid`: the name gives no other colour, material or size. `dropped`: it does not fit. */
  fit: Fit | 'unsaid' | 'dropped';
}

type Suggested = Pick<ProductSummary, 'id' | 'name' | 'displayName' | 'unit' | 'priceCents'>;

export interface Suggestions {
  /** With a `family`, the product is the best match among several of it. */
  products: (Suggested & { image: string; isSoldOut: boolean; family?: FamilySummary })[];
  categories: { name: string; href: string }[];
  isApproximate: boolean;
}

const NAMES_RULE = 'Informe de 2 a 10 nomes, separados por vírgula.';

const MOST_NAMES = 10;
const nameField = z.string().trim().min(1, NAMES_RULE).max(60, 'Cada nome pode ter até 60 letras.');

export const synonymSchema = z.object({
  names: z.array(nameField).min(2, NAMES_RULE).max(MOST_NAMES, NAMES_RULE),
});

export const synonymEditSchema = synonymSchema.extend({ seen: seenField });

export interface SynonymGroup {
  id: string;
  names: string[];
}

/** `id` is that of the group being edited, which is left out of the preview. */
export const synonymPreviewSchema = z.object({
  name: z.array(nameField, NAMES_RULE).max(MOST_NAMES, NAMES_RULE),
  id: z.string().max(36).optional(),
});

/** What a group of names would find once saved. */
export interface SynonymPreview {
  /** How many products each name finds without the group. */
  names: { name: string; total: number }[];
  total: number;
  /** The first few. */
  products: { id: string; name: string }[];
  /** Why it cannot be saved. */
  refusal: string | null;
}

export const missedSearchSchema = z.object({ search: z.string().trim().min(1).max(200) });

export interface MissedSearch {
  id: string;
  search: string;
  times: number;
  lastAt: Date;
}
