import { appearanceDefinitions } from './appearance-definitions.ts';

const publicGroups = ['contact', 'social_media', 'appearance', 'google'] as const;
type PublicGroup = (typeof publicGroups)[number];

interface Definition {
  group: PublicGroup | 'pricing' | 'orders' | 'checkout' | 'payee' | 'pix' | 'staff';
  label: string;
  /** What a new shop starts with. */
  initial: string;
}

export const settingDefinitions = {
  company_name: { group: 'contact', label: 'Nome da empresa', initial: 'Minha Loja' },
  company_tagline: { group: 'contact', label: 'Slogan', initial: 'Materiais de Construção' },
  contact_phone: { group: 'contact', label: 'Telefone', initial: '' },
  contact_whatsapp: { group: 'contact', label: 'WhatsApp', initial: '' },
  contact_email: { group: 'contact', label: 'Email', initial: '' },
  contact_address: { group: 'contact', label: 'Endereço', initial: '' },
  opening_hours: { group: 'contact', label: 'Horário de funcionamento', initial: '' },
  legal_name: { group: 'contact', label: 'Razão social', initial: '' },
  legal_cnpj: { group: 'contact', label: 'CNPJ', initial: '' },
  banner_text: {
    group: 'contact',
    label: 'Texto da faixa do topo',
    initial: 'Loja 100% online • Entregamos na cidade e região',
  },

  facebook_url: { group: 'social_media', label: 'Facebook', initial: '' },
  instagram_url: { group: 'social_media', label: 'Instagram', initial: '' },
  linkedin_url: { group: 'social_media', label: 'LinkedIn', initial: '' },

  ...appearanceDefinitions,

  margin_tier1_max: { group: 'pricing', label: 'Faixa 1: custo até (R$)', initial: '10.00' },
  margin_tier1_percent: { group: 'pricing', label: 'Faixa 1: margem (%)', initial: '80' },
  margin_tier2_max: { group: 'pricing', label: 'Faixa 2: custo até (R$)', initial: '50.00' },
  margin_tier2_percent: { group: 'pricing', label: 'Faixa 2: margem (%)', initial: '60' },
  margin_tier3_max: { group: 'pricing', label: 'Faixa 3: custo até (R$)', initial: '100.00' },
  margin_tier3_percent: { group: 'pricing', label: 'Faixa 3: margem (%)', initial: '45' },
  margin_tier4_percent: { group: 'pricing', label: 'Faixa 4: margem (%)', initial: '35' },

  unpaid_order_hours: { group: 'orders', label: 'Prazo para pagar (horas)', initial: '24' },
  unpaid_limit_reais: {
    group: 'orders',
    label: 'Limite de reserva sem pagamento (R$)',
    initial: '10000',
  },

  guest_checkout: { group: 'checkout', label: 'Permitir compra sem conta', initial: 'off' },

  infinitepay_handle: { group: 'payee', label: 'InfiniteTag', initial: '' },
  pix_key: { group: 'payee', label: 'Chave Pix', initial: '' },

  pix_city: { group: 'pix', label: 'Cidade da conta (opcional)', initial: '' },

  google_verification: { group: 'google', label: 'Código de verificação do Google', initial: '' },

  counter_discount_percent: {
    group: 'staff',
    label: 'Desconto máximo do balcão (%)',
    initial: '10',
  },
} as const satisfies Record<string, Definition>;

type Definitions = typeof settingDefinitions;

export type SettingKey = keyof Definitions;

export type Settings = Record<SettingKey, string>;

/** What any visitor may see. Margins are the shop's secret. */
export type PublicSettings = {
  [Key in SettingKey as Definitions[Key]['group'] extends PublicGroup ? Key : never]: string;
};

export const settingKeys = Object.keys(settingDefinitions) as SettingKey[];

export function isPublicSetting(key: SettingKey): boolean {
  return publicGroups.some((group) => group === settingDefinitions[key].group);
}
