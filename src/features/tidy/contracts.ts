import { categorySchema } from '#features/catalog/admin-contracts.ts';
import { requiredText } from '#lib/fields.ts';
import { pagingFields } from '#lib/paging.ts';
import * as z from '#lib/zod.ts';
import type { ProposalGroup } from './proposals/proposal.ts';

export type TidyKind = ProposalGroup['kind'];
export const TIDY_KINDS = ['name', 'category', 'brand', 'family'] as const satisfies TidyKind[];

/** As of when the review began, so that a group does not leave the list as it is ticked. */
export const STANDINGS = ['sure', 'doubtful', 'refused'] as const;
export type Standing = (typeof STANDINGS)[number];

const position = z.int().min(0).max(1_000_000);
const search = z.string().trim().max(100).optional();

export const groupQuerySchema = z.object({
  kind: z.enum(TIDY_KINDS).default('name'),
  /** Left out: all three. */
  standing: z.enum(STANDINGS).optional(),
  search,
  ...pagingFields,
});

export const memberQuerySchema = z.object({
  position: z.coerce.number<string>().pipe(position),
  search,
  ...pagingFields,
});

export const groupTickSchema = z.object({
  positions: z.array(position).min(1).max(100),
  isTicked: z.boolean(),
});

export const correctionSchema = z.discriminatedUnion('kind', [
  z.object({
    position,
    kind: z.literal('name'),
    text: requiredText(1, 'Informe como escrever', 60),
  }),
  z.object({ position, kind: z.literal('brand'), text: requiredText(1, 'Informe a marca', 120) }),
  z.object({ position, kind: z.literal('family'), text: requiredText(1, 'Informe o nome', 500) }),
  z.object({
    position,
    kind: z.literal('category'),
    text: categorySchema.shape.name,
    subcategory: categorySchema.shape.name.optional(),
  }),
]);

export const productChoiceSchema = z.object({
  position,
  productId: z.guid(),
  isTicked: z.boolean(),
  /** Only in a group of names. Left out, what the owner wrote before stays. */
  displayName: requiredText(1, 'Informe o nome', 500).optional(),
});

export type GroupQuery = z.output<typeof groupQuerySchema>;
export type MemberQuery = z.output<typeof memberQuerySchema>;
export type GroupTick = z.output<typeof groupTickSchema>;
export type Correction = z.output<typeof correctionSchema>;
export type ProductChoice = z.output<typeof productChoiceSchema>;

/** A group in one shape for all kinds. */
export interface GroupFacts {
  title: string;
  reason: string;
  standing: Standing;
  /** What the owner may correct: a word, a path, a brand or a new family's name. Empty: nothing. */
  value: string[];
  /** The word of the imported names that `value` replaces. */
  written?: string;
  /** The existing family that the members join. */
  familyId?: string;
}

export interface ReviewMember {
  productId: string;
  reference: string;
  name: string;
  /** Its readable name, or what tells it from the rest of its family. */
  wording: string | null;
  isTicked: boolean;
}

export interface ReviewGroup extends GroupFacts {
  position: number;
  kind: TidyKind;
  size: number;
  ticked: number;
  examples: ReviewMember[];
}

export interface KindSummary {
  /** Products with a proposal, and those of them that applying would change. */
  proposed: number;
  ticked: number;
  groups: Record<Standing, number>;
}

export interface ReviewSummary {
  kinds: Record<TidyKind, KindSummary>;
  /** The shop's categories and the proposed ones, to choose from when correcting. */
  categoryPaths: string[][];
}
