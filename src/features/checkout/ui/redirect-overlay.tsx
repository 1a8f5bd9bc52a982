import { ShieldCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useModal } from '#ui/use-modal.ts';

const COUNTDOWN_SECONDS = 3;

export function RedirectOverlay({ checkoutUrl }: { checkoutUrl: string }): ReactNode {
  const dialog = useModal(true);
  const [secondsLeft, setSecondsLeft] = useState(COUNTDOWN_SECONDS);

  useEffect(() => {
    const ticking = setInterval(() => setSecondsLeft((seconds) => Math.max(1, seconds - 1)), 1000);
    const leaving = setTimeout(() => location.assign(checkoutUrl), COUNTDOWN_SECONDS * 1000);
    return () => {
      clearInterval(ticking);
      clearTimeout(leaving);
    };
  }, [checkoutUrl]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby="redirect-title"
      onCancel={(event) => event.preventDefault()}
      className="size-full max-h-none max-w-none brand-panel"
    >
      <div className="flex h-full flex-col items-center justify-center gap-4 px-6 text-center">
        <ShieldCheck aria-hidden className="size-16 text-highlight" />
        <h2 id="redirect-title" className="max-w-md text-2xl font-extrabold">
          Redirecionando para o checkout seguro
        </h2>
        <p className="text-on-brand">Seu pedido foi criado. Falta só pagar.</p>
        <p role="timer" className="text-6xl font-extrabold text-highlight">
          {secondsLeft}
        </p>
        <a href={checkoutUrl} className="font-semibold underline underline-offset-2">
          Ir agora
        </a>
      </div>
    </dialog>
  );
}
