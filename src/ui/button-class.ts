import { clsx } from 'clsx';

const variants = {
  primary: 'bg-primary text-white hover:bg-primary-deep',
  secondary: 'bg-brand text-white hover:bg-brand-light',
  outline: 'border border-line-strong bg-surface text-heading hover:bg-brand-soft',
  ghost: 'text-heading hover:bg-brand-soft',
  destructive: 'bg-danger text-white hover:brightness-90',
  success: 'bg-success text-white hover:brightness-90',
  highlight: 'bg-highlight text-brand-deep hover:brightness-95',
};

const sizes = {
  sm: 'min-h-9 px-3 text-sm',
  md: 'min-h-11 px-4',
  lg: 'min-h-13 px-6 text-lg',
  icon: 'size-11 shrink-0',
};

export interface ButtonLook {
  variant?: keyof typeof variants | undefined;
  size?: keyof typeof sizes | undefined;
  className?: string | undefined;
}

/** The look of a button, for links and for Astro templates. */
export function buttonClass({
  variant = 'primary',
  size = 'md',
  className,
}: ButtonLook = {}): string {
  return clsx('button', variants[variant], sizes[size], className);
}
