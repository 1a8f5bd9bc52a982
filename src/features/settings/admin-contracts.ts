import { getPixKeyInfo, isValidCnpj } from '@brazilian-utils/brazilian-utils';
import { formatDocument } from '#lib/document.ts';
import { emailField, phoneField, requiredText } from '#lib/fields.ts';
import { MAX_PRICE_CENTS, parseAmount } from '#lib/money.ts';
import { formatPhone, isValidPhone, nationalPhone } from '#lib/phone.ts';
import { digitsOf } from '#lib/text.ts';
import * as z from '#lib/zod.ts';
import { appearanceFields, LONGEST_LIST } from './appearance-contracts.ts';
import { settingKeys } from './definitions.ts';

const MOST_HOURS_TO_PAY = 720;
const HOURS_RULE = `Informe um número inteiro de 1 a ${MOST_HOURS_TO_PAY}`;

const text = (most: number): z.ZodString => requiredText(0, 'Texto inválido', most);

/** Blank hides the detail from the shop; anything else has to pass the rule. */
function blankOr(rule: z.ZodType<string, string>): z.ZodType<string, string> {
  return text(300).transform((typed, context) => {
    if (typed === '') return '';
    const { data, error } = rule.safeParse(typed);
    if (error) context.addIssue(error.issues[0]?.message ?? 'Valor inválido');
    return data ?? z.NEVER;
  });
}

/** A shop's own line may also be a 0800 or a 4004, which have no area code. */
const shopPhone = z
  .string()
  .refine(
    (typed) =>
      /^(0[38]00\d{7}|[34]00\d{5})$/.test(digitsOf(typed)) || isValidPhone(nationalPhone(typed)),
    'Telefone inválido',
  )
  .transform((typed) =>
    /^(0[38]00|[34]00)/.test(digitsOf(typed)) ? typed : formatPhone(nationalPhone(typed)),
  );

const cnpj = z
  .string()
  .transform((typed) => typed.replace(/[\s./-]/g, '').toUpperCase())
  .refine((number) => isValidCnpj(number, { version: 2 }), 'CNPJ inválido')
  .transform(formatDocument);

/** Stored with a decimal point, like the margins. */
const percent = z
  .string()
  .transform((typed) => typed.replace('%', '').replace(',', '.').trim())
  .refine(
    (text) => /^\d+(\.\d{1,2})?$/.test(text) && Number(text) <= 100,
    'Informe uma porcentagem de 0 a 100',
  );

const wholeReais = z
  .string()
  .transform((typed) => parseAmount(typed) ?? 0)
  .refine(
    (cents) => cents > 0 && cents <= MAX_PRICE_CENTS && cents % 100 === 0,
    'Informe um valor em reais, maior que zero e sem centavos',
  )
  .transform((cents) => String(cents / 100));

/** Kept as the central bank writes it, which is how it goes into a code. */
const pixKey = z
  .string()
  .transform((typed) => getPixKeyInfo(typed)?.value)
  .pipe(z.string('Chave Pix inválida. Use CNPJ, CPF, email, celular com DDD ou chave aleatória'));

const infiniteTag = z
  .string()
  .regex(
    /^\$?[\w.-]{1,60}$/,
    'InfiniteTag inválida. Copie do app da InfinitePay, como $loja-exemplo',
  )
  .transform((typed) => typed.replace('$', ''));

/** Who gets the shop's money. These change only with an owner's password. */
export const payeeChangesSchema = z
  .strictObject({ infinitepay_handle: blankOr(infiniteTag), pix_key: blankOr(pixKey) })
  .partial();

const needsPassword = z
  .string()
  .refine(() => false, 'Para alterar, use a aba Pagamento, que pede a sua senha');

/** Google gives it inside a whole tag, which is what most people paste. */
const verificationCode = z
  .string()
  .transform(
    (typed) =>
      /content=["']([^"']*)/.exec(typed)?.[1] ?? typed.replace(/^google-site-verification=/, ''),
  )
  .refine(
    (code) => /^[\w-]{20,100}$/.test(code),
    'Cole a tag HTML que o Google mostra, ou só o código dela',
  );

const profileUrl = blankOr(
  z.url({ protocol: /^https?$/, error: 'Informe o endereço completo, começando com https://' }),
);

/** Only what changed is sent, so only that is judged. Margins go through pricing, which reprices. */
const settingChangesSchema = z
  .strictObject({
    company_name: requiredText(1, 'Informe o nome da empresa', 80),
    company_tagline: text(160),
    contact_phone: blankOr(shopPhone),
    contact_whatsapp: blankOr(phoneField.transform(formatPhone)),
    contact_email: blankOr(emailField),
    contact_address: text(300),
    opening_hours: text(160),
    legal_name: text(200),
    legal_cnpj: blankOr(cnpj),
    banner_text: text(160),
    facebook_url: profileUrl,
    instagram_url: profileUrl,
    linkedin_url: profileUrl,
    google_verification: blankOr(verificationCode),
    guest_checkout: z.string().regex(/^(on|off)$/, 'Valor inválido'),
    infinitepay_handle: needsPassword,
    pix_key: needsPassword,
    pix_city: text(60),
    unpaid_order_hours: z
      .string()
      .trim()
      .refine(
        (hours) => /^[1-9]\d*$/.test(hours) && Number(hours) <= MOST_HOURS_TO_PAY,
        HOURS_RULE,
      ),
    unpaid_limit_reais: wholeReais,
    counter_discount_percent: percent,
    ...appearanceFields,
  })
  .partial();

export const seenSettingsSchema = z.partialRecord(
  z.enum(settingKeys),
  z.string().max(LONGEST_LIST),
);

export const settingsEditSchema = z.object({
  changes: settingChangesSchema,
  seen: seenSettingsSchema,
});
