import {
  BadgeCheck,
  Clock,
  CreditCard,
  Headset,
  MapPin,
  Tag,
  Truck,
  Warehouse,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { fold } from '#lib/text.ts';
import type { Claim } from '../claims.ts';

const icons: [RegExp, LucideIcon][] = [
  [/entreg|frete/, Truck],
  [/retir|loja fisica/, MapPin],
  [/estoque|variedade|mais de .* (produtos|itens)/, Warehouse],
  [/\bpix\b|cartao|parcel|pagamento|juros/, CreditCard],
  [/preco|desconto|oferta|atacado/, Tag],
  [/atendimento|whatsapp|orcamento/, Headset],
  [/\banos\b|desde|na hora|aberto/, Clock],
];

/** By its words, so that the owner has no icon to choose. */
function iconFor({ title, text }: Claim): ReactNode {
  const words = fold(`${title} ${text}`);
  const Icon = icons.find(([pattern]) => pattern.test(words))?.[1] ?? BadgeCheck;
  return <Icon aria-hidden className="size-5 @2xl:size-6" />;
}

/** Sized by its container. */
export function ClaimList({ claims }: { claims: readonly Claim[] }): ReactNode {
  return (
    <ul className="grid auto-cols-fr grid-flow-col divide-x card py-4 empty:hidden @2xl:py-5">
      {claims.map((claim) => (
        <li
          key={claim.number}
          className="flex flex-col items-center gap-2 px-2 wrap-anywhere @max-2xl:text-center @2xl:flex-row @2xl:justify-center @2xl:gap-4"
        >
          <span className="grid size-10 shrink-0 place-items-center rounded-full bg-primary-soft text-primary @2xl:size-12">
            {iconFor(claim)}
          </span>
          <div>
            <p className="text-[0.8125rem] leading-tight font-bold text-heading @2xl:text-base">
              {claim.title}
            </p>
            <p className="mt-0.5 text-xs text-muted @2xl:text-sm">{claim.text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
