import { hc } from 'hono/client';
import type { BothFactors, Enrolment, SecondFactorStatus } from '#features/auth/contracts.ts';
import type { secondFactorRoutes } from '#features/auth/server/second-factor/routes.ts';
import { answerTo } from '#lib/api.ts';

const api = hc<typeof secondFactorRoutes>('/api/auth/second-factor');

export function fetchSecondFactor(): Promise<SecondFactorStatus> {
  return answerTo(api.index.$get());
}

export function beginEnrolment(currentPassword: string): Promise<Enrolment> {
  return answerTo(api.begin.$post({ json: { currentPassword } }));
}

export async function confirmEnrolment(code: string): Promise<string[]> {
  return (await answerTo(api.confirm.$post({ json: { code } }))).recoveryCodes;
}

export async function renewRecoveryCodes(proof: BothFactors): Promise<string[]> {
  return (await answerTo(api['recovery-codes'].$post({ json: proof }))).recoveryCodes;
}

export async function turnOff(proof: BothFactors): Promise<void> {
  await answerTo(api['turn-off'].$post({ json: proof }));
}
