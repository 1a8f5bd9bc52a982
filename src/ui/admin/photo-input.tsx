import type { ReactNode, Ref } from 'react';

interface PhotoInputProps {
  ref: Ref<HTMLInputElement>;
  multiple?: boolean;
  onChoose: (first: File, ...others: File[]) => void;
}

/** The browser's file picker, for the formats that the shop stores. A button opens it through `ref`. */
export function PhotoInput({ ref, multiple, onChoose }: PhotoInputProps): ReactNode {
  return (
    <input
      ref={ref}
      type="file"
      hidden
      multiple={multiple}
      accept="image/jpeg,image/png,image/webp"
      onChange={({ target }) => {
        const [first, ...others] = target.files ?? [];
        if (first) onChoose(first, ...others);
        // Or choosing the same file again, as after a failure, would be no change.
        target.value = '';
      }}
    />
  );
}
