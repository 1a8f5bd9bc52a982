import { clsx } from 'clsx';
import { ArrowRight, ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { photoSrcset } from '#lib/photo-variants.ts';
import { buttonClass } from '#ui/button-class.ts';
import type { HeroTexts } from '../claims.ts';

interface HeroProps {
  texts: HeroTexts;
  photoUrl: string;
  /** A preview has a heading of its own. */
  titleAs?: 'h1' | 'p';
}

const grown = 'flex-auto @max-2xl:px-3 @2xl:min-h-13 @2xl:flex-none @2xl:px-5 @5xl:text-lg';

/** No text lies over the photo, so any photo leaves it legible. Sized by its container. */
export function Hero({ texts, photoUrl, titleAs: Title = 'h1' }: HeroProps): ReactNode {
  return (
    <section className="relative grid overflow-hidden brand-panel bg-linear-to-br from-brand-deep to-brand to-70% @2xl:grid-cols-[6fr_5fr] @2xl:rounded-2xl">
      <div className="z-10 self-center p-4 @2xl:py-10 @2xl:pr-0 @2xl:pl-10 @5xl:py-14 @5xl:pl-14">
        <div className={clsx(!photoUrl && '@max-2xl:min-h-22 @max-2xl:pr-28')}>
          {texts.kicker && (
            <p className="mb-1.5 text-[0.6875rem] font-extrabold tracking-[0.14em] text-highlight uppercase @2xl:mb-3 @2xl:text-sm">
              {texts.kicker}
            </p>
          )}
          <Title className="text-[1.375rem]/[1.08] font-black tracking-tight text-balance wrap-anywhere @2xl:text-4xl/[1.05] @5xl:text-[3.25rem]/[1.03]">
            {texts.title} <span className="inline-block text-highlight">{texts.highlight}</span>
          </Title>
        </div>
        {texts.text && (
          <p className="mt-2 max-w-md text-sm/snug wrap-anywhere text-on-brand @2xl:mt-5 @2xl:text-base @5xl:text-lg">
            {texts.text}
          </p>
        )}
        <div className="mt-3.5 flex flex-wrap gap-2 text-[0.9375rem] @2xl:mt-7 @2xl:gap-3">
          <a href="/produtos" className={buttonClass({ variant: 'highlight', className: grown })}>
            Ver Produtos
            <ArrowRight aria-hidden className="@max-2xl:hidden" />
          </a>
          <a
            href="/lista-de-materiais"
            className={`button min-h-11 border border-on-brand px-4 hover:bg-brand-light ${grown}`}
          >
            <ClipboardList aria-hidden />
            Colar minha lista
          </a>
        </div>
      </div>
      {photoUrl ? (
        <div className="relative @max-2xl:order-first @max-2xl:h-28">
          <img
            src={photoUrl}
            srcSet={photoSrcset(photoUrl)}
            sizes="(min-width: 48rem) 45vw, 100vw"
            alt=""
            fetchPriority="high"
            className="absolute size-full object-cover @2xl:[clip-path:polygon(14%_0,100%_0,100%_100%,0_100%)]"
          />
        </div>
      ) : (
        <img
          src="/ilustracoes/hero.svg"
          alt=""
          width="640"
          height="440"
          fetchPriority="high"
          className="top-4 right-2 h-22 w-32 self-center object-contain @max-2xl:absolute @max-2xl:self-start @2xl:h-72 @2xl:w-full @2xl:px-6 @5xl:h-88"
        />
      )}
    </section>
  );
}
