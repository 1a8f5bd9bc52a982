import { Search, ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProductSummary } from '#features/catalog/contracts.ts';
import { productImage } from '#features/catalog/product-image.ts';
import { shownName } from '#features/catalog/shown-name.ts';
import type { PublicSettings } from '#features/settings/definitions.ts';
import { categoryPicturesIn } from '#features/settings/setting-lists.ts';
import { formatMoney } from '#lib/money.ts';
import { buttonClass } from '#ui/button-class.ts';
import { claimsOf, heroTextsOf, withTrueDelivery } from '../claims.ts';
import type { PreviewFacts } from '../contracts.ts';
import { openingHourLines } from '../opening-hours.ts';
import { shownBrands } from '../shown-brands.ts';
import { BrandTile } from '../ui/brand-tile.tsx';
import { CategoryPicture } from '../ui/category-picture.tsx';
import { ClaimList } from '../ui/claim-list.tsx';
import { Hero } from '../ui/hero.tsx';
import { Logo } from '../ui/logo.tsx';

function SampleCard({ product, badge }: { product: ProductSummary; badge: string }): ReactNode {
  return (
    <div className="relative grid gap-2 card p-2 @max-2xl:nth-[n+3]:hidden">
      <img
        src={productImage(product)}
        alt=""
        className="h-24 w-full rounded-lg bg-page object-contain"
      />
      <span className="absolute top-2 left-2 rounded-tl-lg rounded-br-lg bg-highlight px-2 text-xs/5 font-extrabold text-brand-deep uppercase empty:hidden">
        {badge}
      </span>
      <p className="truncate text-sm font-semibold">{shownName(product)}</p>
      <p className="text-lg font-extrabold text-heading">
        {product.priceCents !== null && formatMoney(product.priceCents)}
      </p>
      <span className={buttonClass()}>Adicionar</span>
    </div>
  );
}

interface HomeSketchProps {
  settings: PublicSettings;
  facts: PreviewFacts;
}

/** The home page in brief, from its own components. No page of the shop may be put in a frame. */
export function HomeSketch({ settings, facts }: HomeSketchProps): ReactNode {
  const banner = withTrueDelivery(settings, facts.hasDelivery).banner_text;
  const pictures = categoryPicturesIn(settings.category_pictures);

  return (
    <>
      <p className="bg-highlight p-2 text-center text-xs font-bold text-brand-deep empty:hidden">
        {banner}
      </p>
      <div className="flex items-center gap-4 brand-panel px-4 py-2 @2xl:px-6">
        <Logo settings={settings} />
        <Search className="ml-auto shrink-0" />
        <ShoppingCart className="shrink-0" />
      </div>
      <div className="@2xl:px-6 @2xl:pt-6">
        <Hero texts={heroTextsOf(settings, facts)} photoUrl={settings.hero_photo_url} titleAs="p" />
      </div>
      <div className="flex flex-col gap-4 p-4 @2xl:px-6">
        <div className="flex gap-2 overflow-hidden empty:hidden @max-2xl:-order-1 @2xl:order-1">
          {facts.categories.home.map(({ id, name, drawing }) => (
            <div
              key={id}
              className="grid w-24 shrink-0 justify-items-center gap-1 card p-2 @2xl:grow"
            >
              <CategoryPicture drawing={drawing} photoUrl={pictures.get(id)} className="size-14" />
              <p className="max-w-full truncate text-xs font-bold text-heading">{name}</p>
            </div>
          ))}
        </div>
        <ClaimList claims={claimsOf(settings, facts)} />
        <div className="order-2 grid auto-cols-[11rem] grid-flow-col gap-2 overflow-hidden empty:hidden">
          {shownBrands(settings.brands, facts.brands).map(({ name }) => (
            <BrandTile key={name} name={name} />
          ))}
        </div>
        <div className="order-2 grid grid-cols-2 gap-2 empty:hidden @2xl:grid-cols-4">
          {facts.samples.map((product, index) => (
            <SampleCard
              key={product.id}
              product={product}
              badge={index === 0 ? settings.featured_badge : ''}
            />
          ))}
        </div>
      </div>
      <div className="border-t-4 border-accent brand-panel p-4 text-sm">
        <Logo settings={settings} />
        <p className="mt-1 whitespace-pre-line text-on-brand">
          {[settings.company_tagline, ...openingHourLines(settings.opening_hours)].join('\n')}
        </p>
      </div>
    </>
  );
}
