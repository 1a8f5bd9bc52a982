/** Nobody can be reached through these: 00 is no area code and `.example` is never registered. */
export const demoSettings: Record<string, string> = {
  company_name: 'Depósito Alicerce',
  company_tagline: 'Do alicerce ao acabamento, entregue na sua obra.',
  contact_phone: '(00) 0000-0000',
  contact_whatsapp: '(00) 90000-0000',
  contact_email: 'contato@alicerce.example',
  contact_address: 'Rua do Exemplo, 100, Centro, Cidade Fictícia - SP',
  facebook_url: 'https://facebook.example/depositoalicerce',
  instagram_url: 'https://instagram.example/depositoalicerce',
  linkedin_url: 'https://linkedin.example/company/depositoalicerce',
};
