import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const variants = {
  info: { Icon: Info, colours: 'border-brand/20 bg-brand-soft text-heading' },
  success: { Icon: CircleCheck, colours: 'border-success/30 bg-success-soft text-success' },
  warning: { Icon: TriangleAlert, colours: 'border-warning-line bg-warning-soft text-warning' },
  destructive: { Icon: CircleAlert, colours: 'border-danger bg-danger-soft text-danger' },
};

interface AlertProps {
  variant?: keyof typeof variants;
  title?: string;
  className?: string;
  children?: ReactNode;
}

export function Alert({ variant = 'info', title, className, children }: AlertProps): ReactNode {
  const { Icon, colours } = variants[variant];
  return (
    <div
      role={variant === 'destructive' ? 'alert' : 'status'}
      className={clsx('flex gap-3 rounded-lg border p-3 text-sm', colours, className)}
    >
      <Icon aria-hidden className="size-5 shrink-0" />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-bold">{title}</p>}
        {children && <div className="text-ink">{children}</div>}
      </div>
    </div>
  );
}
