import type { PixCharge } from '#features/payments/contracts.ts';
import { formatMoney } from '#lib/money.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { buttonClass } from '#ui/button-class.ts';
import type { DriverStop, NewReport } from '../../contracts.ts';
import { describeOutcome } from '../../stop-labels.ts';
import { button, element, outsideLink } from './elements.ts';

export interface StopCard {
  stop: DriverStop;
  number: number;
  isUnsent: boolean;
  onChoose: (outcome: NewReport['outcome']) => void;
}

const SVG = 'http://www.w3.org/2000/svg';

const plain = buttonClass({ variant: 'outline', className: 'px-1!' });

function pixDetails({ amountCents, code, qrCode }: PixCharge): HTMLElement {
  const [image, path] = [
    document.createElementNS(SVG, 'svg'),
    document.createElementNS(SVG, 'path'),
  ];
  path.setAttribute('d', qrCode.path);
  image.setAttribute('viewBox', `0 0 ${qrCode.size} ${qrCode.size}`);
  image.setAttribute('shape-rendering', 'crispEdges');
  image.setAttribute('class', 'mx-auto size-64 bg-white');
  image.setAttribute('role', 'img');
  image.setAttribute('aria-label', 'QR code do Pix');
  image.append(path);
  return element(
    'details',
    'rounded-lg border border-line-strong px-3',
    element('summary', 'py-2.5 font-bold text-heading', `Pix de ${formatMoney(amountCents)}`),
    image,
    element('code', 'block text-xs break-all select-all', code),
    element('p', 'py-2 text-sm text-muted', 'Veja o comprovante antes de registrar.'),
  );
}

function waysThere({ place, phone }: DriverStop): HTMLElement {
  const [address, chat] = [encodeURIComponent(place), whatsAppUrl(phone)];
  return element(
    'div',
    'grid grid-cols-2 gap-2',
    outsideLink('Waze', plain, `https://waze.com/ul?q=${address}&navigate=yes`),
    outsideLink(
      'Google Maps',
      plain,
      `https://www.google.com/maps/dir/?api=1&destination=${address}`,
    ),
    phone && outsideLink('Ligar', plain, `tel:${phone}`),
    chat && outsideLink('WhatsApp', plain, chat),
  );
}

function notice(text: string): HTMLElement {
  return element('p', 'rounded-lg border border-warning-line bg-warning-soft p-3 font-bold', text);
}

function toDo({ stop, onChoose }: StopCard): (HTMLElement | null)[] {
  const isFree = stop.owedCents === 0 && stop.warnings.length === 0;
  const collects = stop.toCollectCents > 0 && stop.warnings.length === 0;
  const warnings = collects ? [`COBRAR ${formatMoney(stop.toCollectCents)}`] : stop.warnings;
  return [
    element('p', 'whitespace-pre-line', stop.directions.join('\n')),
    waysThere(stop),
    element('ul', 'divide-y border-y', ...stop.items.map((item) => element('li', 'py-1.5', item))),
    stop.partNote ? element('p', 'font-bold', stop.partNote) : null,
    isFree ? element('p', 'font-bold text-success', 'Nada a cobrar.') : null,
    ...warnings.map(notice),
    stop.pix && pixDetails(stop.pix),
    element(
      'div',
      'grid grid-cols-2 gap-2 *:min-h-13',
      button('Entregue', buttonClass({ variant: 'success' }), () => onChoose('delivered')),
      button('Não entregue', plain, () => onChoose('failed')),
    ),
  ];
}

function done({ stop, isUnsent, onChoose }: StopCard): (HTMLElement | false)[] {
  const colour = stop.state === 'delivered' ? 'text-success' : 'text-danger';
  const canUndo = stop.isDriversWord && stop.state !== 'cancelled';
  // Staff may have marked it on the order, which says nothing of the money that the driver took.
  const isUnreported = stop.state === 'delivered' && !stop.receivedBy && !stop.isDriversWord;
  return [
    element('p', `font-bold ${colour}`, describeOutcome(stop)),
    stop.state === 'cancelled' && notice('Não entregue. Leve a mercadoria de volta à loja.'),
    isUnsent && element('p', 'text-sm text-warning', 'Guardado no celular, ainda não enviado.'),
    canUndo && button('Desfazer', buttonClass({ variant: 'outline' }), () => onChoose('undone')),
    (stop.state === 'cancelled' || isUnreported) &&
      button('Eu entreguei', buttonClass({ variant: 'outline' }), () => onChoose('delivered')),
  ];
}

export function stopCard(card: StopCard): HTMLElement {
  const { stop, number } = card;
  return element(
    'li',
    'space-y-3 card p-4 wrap-anywhere',
    element(
      'div',
      '',
      element('h2', 'text-lg leading-tight font-extrabold text-heading', `${number}. ${stop.name}`),
      element('p', 'text-sm text-muted', `Pedido #${stop.orderNumber}`),
    ),
    ...(stop.state === 'pending' ? toDo(card) : done(card)),
  );
}
