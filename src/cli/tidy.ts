import { parseArgs } from 'node:util';
import type { Tidying } from '#features/tidy/server/apply-review.ts';
import { print, tell, type Command } from './command.ts';
import { withJobs } from './with-jobs.ts';

/** `names` to `families` count products; `unticked` counts the proposals left for the screen. */
function reportOf({ kinds, outcome }: Tidying) {
  return {
    updated: outcome.updated,
    names: kinds.name.ticked,
    categories: kinds.category.ticked,
    brands: kinds.brand.ticked,
    families: kinds.family.ticked,
    unticked: Object.values(kinds).reduce(
      (sum, { proposed, ticked }) => sum + proposed - ticked,
      0,
    ),
    warnings: outcome.warnings,
  };
}

function inWords(report: ReturnType<typeof reportOf>): string {
  const { updated, names, categories, brands, families, unticked, warnings } = report;
  return [
    ...warnings,
    `${updated} tidied: ${names} named, ${categories} filed, ${brands} given a brand, ${families} put in a family.`,
    ...(unticked > 0
      ? [`${unticked} doubtful or refused proposals are left for Arrumar catálogo, in the admin.`]
      : []),
  ].join('\n');
}

export const tidy: Command = async (args, environment) => {
  const { values } = parseArgs({
    args,
    options: {
      'dry-run': { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
    },
  });
  const isDryRun = values['dry-run'];
  tell('Reading the catalogue');
  const report = reportOf(await withJobs(environment, (runJob) => runJob('tidy', { isDryRun })));
  print(values.json ? JSON.stringify(report) : inWords(report));
  if (isDryRun) tell('This was a dry run: nothing was changed.');
  else if (report.updated > 0) tell('To take it back: alicerce import --undo last');
  return 0;
};
