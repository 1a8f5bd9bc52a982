import type { ComponentProps, ReactNode } from 'react';
import { buttonClass, type ButtonLook } from './button-class.ts';
import { SpinnerIcon } from './spinner.tsx';

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and refuses further clicks. */
  busy?: boolean | undefined;
}

export function Button({
  variant,
  size,
  className,
  busy = false,
  disabled,
  children,
  ...button
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, className })}
      disabled={disabled || busy}
      aria-busy={busy || undefined}
      {...button}
    >
      {busy && <SpinnerIcon />}
      {children}
    </button>
  );
}
