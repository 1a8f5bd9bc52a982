import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { backupFolder } from './backup-folder.ts';
import { mailFolder } from './mail-folder.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'alicerce-test-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

test('erasing a person’s e-mails goes on when another erasure has just removed one', async () => {
  const mailer = mailFolder(dataDir);
  const letter = (id, to) => ({ id, to: [to], subject: 'Olá', text: 'Olá', html: '<p>Olá</p>' });
  const people = ['ana@obra.example', 'beto@obra.example'];
  for (let id = 0; id < 40; id++) await mailer.send(letter(`${id}`, people[id % 2]));
  await mailer.send(letter('kept', 'carla@obra.example'));

  // Each passes over letters that the others stop to remove, so it overtakes them.
  const erasures = [people, [people[0]], [people[1]]];
  await Promise.all(erasures.map((addresses) => mailer.erase({ addresses, orderIds: [] })));

  expect(readdirSync(join(dataDir, 'mail'))).toEqual(['kept.html', 'kept.txt']);
});

test('a backup that is rotated away as it is being read is missing, and no error', async () => {
  const store = backupFolder(dataDir);
  await store.write('old.backup', [new Uint8Array([1, 2, 3])]);

  const piece = store.readPiece('old.backup', 0);
  rmSync(join(dataDir, 'backups/old.backup'));

  expect(await piece).toBeNull();
});
