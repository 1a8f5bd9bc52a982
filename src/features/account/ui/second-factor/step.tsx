import { useEffect, useRef, type ReactNode } from 'react';

/** Takes the focus, since the button that led here has just left the page. */
export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="space-y-4">
      <h3 ref={heading} tabIndex={-1} className="font-bold outline-none">
        {title}
      </h3>
      {children}
    </div>
  );
}
