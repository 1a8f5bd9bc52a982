import { startHost, type Host } from '#host/start-host.ts';
import { Teardown } from '#host/teardown.ts';
import type { OpenSite } from '#host/web/built-site.ts';
import type { Environment } from '#server/environment.ts';
import { print, tell } from './command.ts';
import { acceptJobs } from './job-channel.ts';
import { runJobHere } from './jobs.ts';

const HOW_TO_TAKE_MONEY = 'enter your InfiniteTag in Configurações, or set INFINITEPAY_HANDLE';

function paymentNote({ payment }: Host): string {
  if (!payment) return `off, so nobody can order (${HOW_TO_TAKE_MONEY})`;
  if (payment.isSimulated) return `simulated, no money moves (${HOW_TO_TAKE_MONEY})`;
  return `InfinitePay, to $${payment.handle}`;
}

function passwordNote({ admin }: Host): string {
  if (admin.password) return `${admin.password} (shown only this once)`;
  if (admin.isNew) return 'the one in ADMIN_PASSWORD';
  const command = process.env.npm_lifecycle_event ? 'npm run cli --' : 'alicerce';
  return `unchanged (for a new one: ${command} admin ${admin.email})`;
}

function banner(host: Host): string {
  return `
The shop is open at ${host.siteUrl}

  Admin:    ${host.siteUrl}/admin
  Login:    ${host.admin.email}
  Password: ${passwordNote(host)}
  Payment:  ${paymentNote(host)}
  Data:     ${host.dataDir}

Press Ctrl-C to stop.`;
}

/** A second signal ends the process at once. */
function untilAskedToStop(): Promise<void> {
  let isStopping = false;
  return new Promise((resolve) => {
    const stop = (): void => {
      if (isStopping) process.exit(1);
      isStopping = true;
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

/** A stop that is asked for while starting waits for the start, so that the password is shown. */
export async function runShop(environment: Environment, openSite: OpenSite): Promise<void> {
  const askedToStop = untilAskedToStop();
  const teardown = new Teardown();
  try {
    const host = await startHost({ environment, openSite, teardown, onProgress: tell });
    if (!environment.DATABASE_URL) {
      teardown.add(
        await acceptJobs(host.dataDir, (name, input) =>
          host.withOwnShop((shop) => runJobHere(shop, name, input)),
        ),
      );
    }
    print(banner(host));
    await askedToStop;
  } finally {
    await teardown.run();
  }
  tell('The shop is closed.');
}
