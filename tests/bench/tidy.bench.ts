// npm run bench -- tidy [--catalog FILE]
//
// A catalogue is any price list that `import` reads, gzipped or not; its categories and brands are
// ignored. With no option: the demo's names in capitals, repeated under other model names.

import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import type { ProposalGroup } from '#features/tidy/proposals/proposal.ts';
import { proposeTidying } from '#features/tidy/proposals/propose-tidying.ts';
import { demoProducts } from '#host/demo/catalogue.ts';
import { read } from '../support/price-lists.ts';
import { inCapitals, untidy } from '../support/untidy-products.ts';
import { report } from './measuring.ts';

const TARGET = { products: 5000, seconds: 10 };
const LARGEST_SHOP = 50_000;

function demoOf(size: number) {
  const demo = demoProducts().map(inCapitals);
  const copies = Array.from({ length: Math.ceil(size / demo.length) }, (_, copy) =>
    demo.map((product) => ({ ...product, name: `${product.name} LX${copy}` })),
  );
  return copies.flat().slice(0, size);
}

function productsIn(path: string) {
  const bytes = readFileSync(path);
  return read(path.endsWith('.gz') ? gunzipSync(bytes) : bytes).products;
}

function measure(catalog: readonly ProductChanges[]) {
  const products = untidy(catalog);
  const startedAt = performance.now();
  const { names, categories, brands, families } = proposeTidying(products, {
    categories: [],
    families: [],
  });
  const seconds = (performance.now() - startedAt) / 1000;
  const allowed = TARGET.seconds * Math.max(1, products.length / TARGET.products);
  report(
    `${products.length} products in ${seconds.toFixed(1)} s (at most ${allowed.toFixed(0)})`,
    seconds < allowed,
  );

  const ticked = (groups: ProposalGroup[]) => groups.filter(({ isSure }) => isSure);
  const count = (groups: ProposalGroup[]) =>
    ticked(groups).reduce((sum, { members }) => sum + members.length, 0);
  const share = (part: number) => `${((100 * part) / products.length).toFixed(1)}%`;
  const fewerCards = count(families) - ticked(families).length;
  console.log(
    `  Ticked: ${share(count(names))} renamed, ${share(count(categories))} filed, ${share(count(brands))} branded, ${share(fewerCards)} fewer cards`,
  );
}

const { values } = parseArgs({ options: { catalog: { type: 'string' } } });
if (values.catalog === undefined) {
  measure(demoOf(TARGET.products));
  measure(demoOf(LARGEST_SHOP));
} else {
  measure(productsIn(values.catalog));
}
