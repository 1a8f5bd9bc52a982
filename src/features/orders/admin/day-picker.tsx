import { useState, type ReactNode } from 'react';
import { currentDay } from '#lib/dates.ts';
import { useListState } from '#ui/admin/use-list-state.ts';
import { TextField } from '#ui/field.tsx';
import { dayField, loadSheetSchema } from '../admin-contracts.ts';

const addressSchema = loadSheetSchema.partial();

/** Kept in the address, so that a reload, Back and a shared link open the same day. */
export function useChosenDay(): [day: string, choose: (day: string) => void] {
  const { state, update } = useListState(addressSchema);
  return [state.day ?? currentDay(), (day) => update({ day })];
}

interface DayPickerProps {
  day: string;
  onChange: (day: string) => void;
}

export function DayPicker({ day, onChange }: DayPickerProps): ReactNode {
  // A date that is half typed stays in the field, until the address names another day.
  const [typed, setTyped] = useState({ over: day, text: day });
  if (typed.over !== day) setTyped({ over: day, text: day });
  return (
    <TextField
      label="Dia"
      hideLabel
      type="date"
      value={typed.text}
      onChange={({ target: { value } }) => {
        setTyped({ over: day, text: value });
        if (dayField.safeParse(value).success) onChange(value);
      }}
    />
  );
}
