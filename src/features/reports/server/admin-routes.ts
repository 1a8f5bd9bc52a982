import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { csvHeaders } from '#server/http/csv-headers.ts';
import { validate } from '#server/http/validate.ts';
import { periodSchema } from '../admin-contracts.ts';
import { exportEntrySheet, exportOrderSheet } from './export-sheets.ts';
import { readMoney, readReport } from './read-report.ts';

const reads = requires('reports.read');
const ofPeriod = validate('query', periodSchema);

export const reportRoutes = new Hono<SignedInEnv>()
  .get('/', reads, ofPeriod, async (c) =>
    c.json(await readReport(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/money', reads, ofPeriod, async (c) =>
    c.json(await readMoney(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/orders', reads, ofPeriod, async (c) => {
    const period = c.req.valid('query');
    const sheet = await exportOrderSheet(c.env.shop.db, period, c.var.actor);
    return c.body(sheet, 200, csvHeaders('vendas', period));
  })
  .get('/entries', reads, ofPeriod, async (c) => {
    const period = c.req.valid('query');
    const sheet = await exportEntrySheet(c.env.shop.db, period, c.var.actor);
    return c.body(sheet, 200, csvHeaders('lancamentos', period));
  });
