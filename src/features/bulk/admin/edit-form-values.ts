import { parsePercent } from '#features/pricing/basis-points.ts';
import type { Rounding } from '../adjust-amount.ts';
import { bulkRequestSchema, type BulkEdit } from '../contracts.ts';

/** Every field of every action, as typed, so that changing one's mind loses nothing. */
export interface EditFormValues {
  action: BulkEdit['action'];
  direction: 'up' | 'down';
  percent: string;
  rounding: Rounding;
  lastDay: string;
  brand: string;
  placeId: string;
}

export type EditFormErrors = Partial<Record<keyof EditFormValues, string>>;

export const BLANK_EDIT: EditFormValues = {
  action: 'price',
  direction: 'up',
  percent: '',
  rounding: 'cent',
  lastDay: '',
  brand: '',
  placeId: '',
};

export function parseEdit(values: EditFormValues): { edit?: BulkEdit; errors: EditFormErrors } {
  const points = parsePercent(values.percent) ?? NaN;
  const { data, error } = bulkRequestSchema.shape.change.safeParse({
    ...values,
    basisPoints: values.direction === 'up' ? points : -points,
    discountBasisPoints: points,
  });
  const errors = (error?.issues ?? []).map(({ path: [field], message }) => [
    /basisPoints/i.test(String(field)) ? 'percent' : String(field),
    message,
  ]);
  return { edit: data, errors: Object.fromEntries(errors.toReversed()) as EditFormErrors };
}
