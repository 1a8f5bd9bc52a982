const ACCEPTED = 202;
const ANSWER_WITHIN_MS = 10_000;

/** Netlify answers at once, and then gives the function 15 minutes. */
export async function callBackupFunction(siteUrl: string): Promise<void> {
  const response = await fetch(`${siteUrl}/.netlify/functions/back-up`, {
    method: 'POST',
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  });
  await response.body?.cancel();
  if (response.status !== ACCEPTED) {
    throw new Error(`The backup function answered ${response.status}.`);
  }
}
