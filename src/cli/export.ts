import { parseArgs } from 'node:util';
import { toProductCsv } from '#features/import/product-csv.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

export const exportData: Command = async (args, environment) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' } },
  });
  if (positionals.join(' ') !== 'products') {
    throw new SetupError('Say what to export, as in: alicerce export products');
  }

  const products = await withJobs(environment, (runJob) => runJob('exportProducts', undefined));
  if (!values.json) {
    process.stdout.write(toProductCsv(products));
    return 0;
  }
  const summaries = products.map((product) => ({
    reference: product.reference,
    name: product.name,
    unit: product.unit,
    category: product.category,
    priceCents: product.priceCents,
    costCents: product.costCents,
    stock: product.stockOnHand,
    displayName: product.displayName,
    subcategory: product.subcategory,
    brand: product.brand,
    family: product.family,
    isActive: product.isActive,
    quantityPrices: product.quantityPrices,
    weightKg: product.weightKg,
  }));
  print(JSON.stringify(summaries));
  return 0;
};
