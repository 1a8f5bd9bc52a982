import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const variants = {
  default: 'border-brand bg-brand text-white',
  secondary: 'border-sunken bg-sunken text-ink',
  destructive: 'border-danger-soft bg-danger-soft text-danger',
  outline: 'border-line-strong text-ink',
  success: 'border-success-soft bg-success-soft text-success',
  warning: 'border-warning-soft bg-warning-soft text-warning',
};

export type BadgeVariant = keyof typeof variants;

interface BadgeProps {
  variant?: BadgeVariant;
  className?: string;
  children: ReactNode;
}

export function Badge({ variant = 'default', className, children }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded-full border px-2.5 py-0.5 text-xs font-bold whitespace-nowrap',
        variants[variant],
        className,
      )}
    >
      {children}
    </span>
  );
}
