import { counted } from '#lib/counted.ts';
import { formatQuantity } from '#lib/quantity.ts';
import type { BackupReason, BackupTrouble, KeptBackup } from '../contracts.ts';

export const troubleTexts: Record<BackupTrouble, { title: string; advice: string }> = {
  failed: {
    title: 'A última cópia de segurança falhou',
    advice: 'A loja tenta de novo em algumas horas. Se continuar, avise quem instalou a loja.',
  },
  late: {
    title: 'A cópia de segurança está atrasada',
    advice: 'Faça uma agora. Se atrasar de novo, avise quem instalou a loja.',
  },
  uncopied: {
    title: 'A cópia de segurança não chegou ao armazenamento externo',
    advice: 'Ela foi feita e pode ser baixada. Avise quem instalou a loja.',
  },
  missing_photos: {
    title: 'Faltam fotos na última cópia de segurança',
    advice: 'A loja usa fotos cujos arquivos não foram encontrados. Avise quem instalou a loja.',
  },
};

const reasonLabels: Record<BackupReason, string> = {
  daily: 'Diária',
  manual: 'Pedida no painel',
  migration: 'Antes de uma atualização, sem as fotos',
  restore: 'Antes de uma restauração, sem as fotos',
};

/** `há 5 horas` */
export function ageOf(moment: string): string {
  const hours = Math.floor((Date.now() - Date.parse(moment)) / 3_600_000);
  if (hours < 1) return 'há menos de uma hora';
  return `há ${hours < 48 ? counted(hours, 'hora') : counted(Math.floor(hours / 24), 'dia')}`;
}

export function summaryOf({ reason, products, orders, bytes }: KeptBackup): string {
  const size = `${formatQuantity(Math.ceil(bytes / 100_000) / 10)} MB`;
  const contents = [counted(products, 'produto'), counted(orders, 'pedido')];
  return [reasonLabels[reason], ...contents, size].join(' · ');
}
