import { Hono } from 'hono';
import { currentPasswordSchema } from '#features/auth/contracts.ts';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import * as z from '#lib/zod.ts';
import { validate } from '#server/http/validate.ts';
import { TICKET_HEADER } from '../contracts.ts';
import { readBackupStatus } from './backup-status.ts';
import { beginDownload, downloadPiece } from './download.ts';
import { backUpNow } from './start-backup.ts';

const owner = requires('backups.manage');
const pieceSchema = z.object({ name: z.string(), index: z.string().regex(/^\d{1,6}$/) });

export const backupRoutes = new Hono<SignedInEnv>()
  .get('/', owner, async (c) => c.json(await readBackupStatus(c.env.shop)))
  .post('/', owner, async (c) => {
    await backUpNow(c.env.shop, c.var.actor);
    return c.json(await readBackupStatus(c.env.shop));
  })
  .post('/:name/download', owner, validate('json', currentPasswordSchema), async (c) => {
    const download = { name: c.req.param('name'), sessionId: c.var.sessionId };
    const proof = { userId: c.var.viewer.id, password: c.req.valid('json').currentPassword };
    return c.json(await beginDownload(c.env.shop, download, proof));
  })
  .get('/:name/pieces/:index', owner, validate('param', pieceSchema), async (c) => {
    const { name, index } = c.req.valid('param');
    const piece = await downloadPiece(
      c.env.shop,
      { name, sessionId: c.var.sessionId },
      { ticket: c.req.header(TICKET_HEADER) ?? '', index: Number(index) },
    );
    return c.body(piece, 200, { 'Content-Type': 'application/octet-stream' });
  });
