import { shareOnWhatsAppUrl, whatsAppUrl } from '#lib/whatsapp.ts';
import { buttonClass } from '#ui/button-class.ts';
import { describeOutcome } from '../../stop-labels.ts';
import { outcomeIn, type Tap } from '../../taps.ts';
import { button, element, outsideLink } from './elements.ts';

function describe({ orderNumber, report }: Tap): string {
  const what = report.outcome === 'undone' ? 'Desfeito' : describeOutcome(outcomeIn(report));
  return [`#${orderNumber}: ${what}`, report.note].filter(Boolean).join(' · ');
}

/** Taps that the shop has not taken are never dropped in silence: the driver can pass them on. */
export function unsentNotice(
  taps: readonly Tap[],
  shopWhatsApp: string,
  onDismiss: () => void,
): HTMLElement {
  const message = ['Entregas que não consegui registrar:', ...taps.map(describe)].join('\n');
  const chat = whatsAppUrl(shopWhatsApp, message) ?? shareOnWhatsAppUrl(message);
  return element(
    'section',
    'grid gap-3 rounded-xl border border-danger bg-danger-soft p-4 wrap-anywhere',
    element('h2', 'font-extrabold text-danger', 'A loja não confirmou estes registros'),
    ...taps.map((tap) =>
      element('p', '', element('b', 'block', describe(tap)), tap.refusal ?? 'Espera um link novo.'),
    ),
    outsideLink('Avisar a loja pelo WhatsApp', buttonClass({ variant: 'success' }), chat),
    button('Já avisei: apagar do celular', buttonClass({ variant: 'outline' }), onDismiss),
  );
}
