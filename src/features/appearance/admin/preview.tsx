import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Tabs } from '#ui/tabs.tsx';
import { themeVariables } from '../theme.ts';
import { wholeColour } from './colours-card.tsx';
import type { AppearanceForm } from './form.ts';
import { HomeSketch } from './home-sketch.tsx';

const screenWidths = { phone: 360, computer: 1100 };
const tabs = [
  { value: 'phone', label: 'Celular' },
  { value: 'computer', label: 'Computador' },
] as const;

/** Draws what is being typed at a screen's true width, scaled down to fit. */
export function Preview({ draft: { values }, facts }: AppearanceForm): ReactNode {
  const [screen, setScreen] = useState<keyof typeof screenWidths>('phone');
  const [room, setRoom] = useState(screenWidths.phone);
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const width = screenWidths[screen];
  const theme = themeVariables({
    ...values,
    main_colour: wholeColour(values.main_colour),
    second_colour: wholeColour(values.second_colour),
  });

  return (
    <Tabs label="Prévia" tabs={tabs} value={screen} onChange={setScreen}>
      <section
        ref={frame}
        aria-label="Prévia da página inicial"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
        className="-mt-2 max-h-[calc(100dvh-15rem)] overflow-y-scroll rounded-xl border bg-sunken"
      >
        <div
          inert
          className="@container mx-auto bg-page"
          style={{ ...theme, width, zoom: Math.min(1, room / width) }}
        >
          <HomeSketch settings={values} facts={facts} />
        </div>
      </section>
    </Tabs>
  );
}
