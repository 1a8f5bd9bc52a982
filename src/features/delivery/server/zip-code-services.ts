import * as z from '#lib/zod.ts';
import type { Locality } from '../contracts.ts';

// ViaCEP's and BrasilAPI's field names stop in this file.

/** Two services in turn must still answer before the shopper has typed the street by hand. */
const TIMEOUT_MS = 2000;

/** Null: the service does not know the CEP. Throws when it cannot be asked. */
export type AskService = (baseUrl: string, zipCode: string) => Promise<Locality | null>;

const blankIfMissing = z.string().max(200).catch('');
const city = z.string().min(1).max(200);
const state = z.string().regex(/^[A-Z]{2}$/);

const viaCepSchema = z.union([
  z.object({ erro: z.literal([true, 'true']) }).transform(() => null),
  z
    .object({ logradouro: blankIfMissing, bairro: blankIfMissing, localidade: city, uf: state })
    .transform((reply) => ({
      street: reply.logradouro,
      neighborhood: reply.bairro,
      city: reply.localidade,
      state: reply.uf,
    })),
]);

const brasilApiSchema = z.object({
  street: blankIfMissing,
  neighborhood: blankIfMissing,
  city,
  state,
});

async function get(url: string): Promise<{ status: number; text: string }> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return { status: response.status, text: await response.text() };
}

export const askViaCep: AskService = async (baseUrl, zipCode) => {
  const { status, text } = await get(`${baseUrl}/ws/${zipCode}/json/`);
  if (status !== 200) throw new Error(`ViaCEP answered ${status}.`);
  return viaCepSchema.parse(JSON.parse(text));
};

export const askBrasilApi: AskService = async (baseUrl, zipCode) => {
  const { status, text } = await get(`${baseUrl}/api/cep/v1/${zipCode}`);
  // Its 404 also stands for a failure of its own sources, so it is no proof that the CEP is wrong.
  if (status !== 200) throw new Error(`BrasilAPI answered ${status}.`);
  return brasilApiSchema.parse(JSON.parse(text));
};
