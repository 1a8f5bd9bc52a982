import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean | undefined;
  hint?: ReactNode;
  error?: string | undefined;
  /** Goes on the wrapper, to position the field in a grid. */
  className?: string | undefined;
}

interface ControlAttributes {
  id: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

function useControlAttributes(
  givenId: string | undefined,
  { hint, error }: Pick<FieldProps, 'hint' | 'error'>,
): ControlAttributes {
  const generatedId = useId();
  const id = givenId ?? generatedId;
  return {
    id,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': clsx(error && `${id}-error`, hint ? `${id}-hint` : '') || undefined,
  };
}

function Notes({ id, hint, error }: { id: string } & Pick<FieldProps, 'hint' | 'error'>) {
  return (
    <>
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm font-medium text-danger">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </>
  );
}

/** Splits a field's props into its frame (label and notes) and the control's own attributes. */
function useField<Props extends FieldProps & { id?: string | undefined }>(props: Props) {
  const { label, hideLabel, hint, error, className, ...own } = props;
  const attributes = useControlAttributes(props.id, props);
  const frame = (control: ReactNode) => (
    <div className={className}>
      <label
        htmlFor={attributes.id}
        className={hideLabel ? 'sr-only' : 'mb-1.5 block text-sm font-semibold'}
      >
        {label}
      </label>
      {control}
      <Notes id={attributes.id} hint={hint} error={error} />
    </div>
  );
  return { frame, control: { ...own, ...attributes, className: 'control' } };
}

/** `<TextField label="Rua" error={errors.street?.message} {...register('street')} />` */
export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const { frame, control } = useField(props);
  return frame(<input {...control} />);
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const { frame, control } = useField(props);
  return frame(<textarea rows={4} {...control} />);
}

export function Select(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const { frame, control } = useField(props);
  return frame(<select {...control} />);
}

/** Pass `type="radio"` for one of a set. */
export function Checkbox({
  label,
  hideLabel,
  hint,
  error,
  className,
  ...input
}: FieldProps & ComponentProps<'input'>): ReactNode {
  const attributes = useControlAttributes(input.id, { hint, error });
  return (
    <div className={clsx('flex gap-3', className)}>
      <input type="checkbox" className="size-6 shrink-0 accent-brand" {...input} {...attributes} />
      <div>
        <label htmlFor={attributes.id} className={hideLabel ? 'sr-only' : 'font-medium'}>
          {label}
        </label>
        <Notes id={attributes.id} hint={hint} error={error} />
      </div>
    </div>
  );
}
