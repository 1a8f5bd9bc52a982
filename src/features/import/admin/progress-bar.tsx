import type { ReactNode } from 'react';
import { SpinnerIcon } from '#ui/spinner.tsx';

export interface Progress {
  label: string;
  /** From 0 to 1. */
  share: number;
}

export type ReportProgress = (progress: Progress) => void;

export function ProgressBar({ label, share }: Progress): ReactNode {
  const percent = Math.floor(share * 100);
  return (
    <div className="w-full">
      <p className="mb-1.5 flex items-center gap-2 text-sm font-semibold text-heading">
        {percent < 100 && <SpinnerIcon className="size-4 text-primary" />}
        <output className="flex-1">{label}</output>
        <span className="tabular-nums">{percent}%</span>
      </p>
      <progress
        aria-label="Progresso"
        max={100}
        value={percent}
        className="block h-2.5 w-full appearance-none overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-primary [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-primary [&::-webkit-progress-value]:transition-[width]"
      />
    </div>
  );
}
