import arrowLeft from 'lucide-static/icons/arrow-left.svg?raw';
import arrowRight from 'lucide-static/icons/arrow-right.svg?raw';
import award from 'lucide-static/icons/award.svg?raw';
import calculator from 'lucide-static/icons/calculator.svg?raw';
import chevronDown from 'lucide-static/icons/chevron-down.svg?raw';
import chevronLeft from 'lucide-static/icons/chevron-left.svg?raw';
import chevronRight from 'lucide-static/icons/chevron-right.svg?raw';
import circleAlert from 'lucide-static/icons/circle-alert.svg?raw';
import circleCheck from 'lucide-static/icons/circle-check.svg?raw';
import clipboardList from 'lucide-static/icons/clipboard-list.svg?raw';
import clock from 'lucide-static/icons/clock.svg?raw';
import creditCard from 'lucide-static/icons/credit-card.svg?raw';
import house from 'lucide-static/icons/house.svg?raw';
import info from 'lucide-static/icons/info.svg?raw';
import layoutDashboard from 'lucide-static/icons/layout-dashboard.svg?raw';
import layoutGrid from 'lucide-static/icons/layout-grid.svg?raw';
import logOut from 'lucide-static/icons/log-out.svg?raw';
import mail from 'lucide-static/icons/mail.svg?raw';
import mapPin from 'lucide-static/icons/map-pin.svg?raw';
import menu from 'lucide-static/icons/menu.svg?raw';
import messageCircle from 'lucide-static/icons/message-circle.svg?raw';
import minus from 'lucide-static/icons/minus.svg?raw';
import parcel from 'lucide-static/icons/package.svg?raw';
import packageOpen from 'lucide-static/icons/package-open.svg?raw';
import pause from 'lucide-static/icons/pause.svg?raw';
import phone from 'lucide-static/icons/phone.svg?raw';
import plus from 'lucide-static/icons/plus.svg?raw';
import rotateCcw from 'lucide-static/icons/rotate-ccw.svg?raw';
import searchX from 'lucide-static/icons/search-x.svg?raw';
import shieldCheck from 'lucide-static/icons/shield-check.svg?raw';
import shoppingCart from 'lucide-static/icons/shopping-cart.svg?raw';
import tag from 'lucide-static/icons/tag.svg?raw';
import truck from 'lucide-static/icons/truck.svg?raw';
import user from 'lucide-static/icons/user.svg?raw';
import x from 'lucide-static/icons/x.svg?raw';

const files = {
  arrowLeft,
  arrowRight,
  award,
  calculator,
  chevronDown,
  chevronLeft,
  chevronRight,
  circleAlert,
  circleCheck,
  clipboardList,
  clock,
  creditCard,
  house,
  info,
  layoutDashboard,
  layoutGrid,
  logOut,
  mail,
  mapPin,
  menu,
  messageCircle,
  minus,
  parcel,
  packageOpen,
  pause,
  phone,
  plus,
  rotateCcw,
  searchX,
  shieldCheck,
  shoppingCart,
  tag,
  truck,
  user,
  x,
};

export type IconName = keyof typeof files;

function shapesIn(file: string): string {
  const start = file.indexOf('>', file.indexOf('<svg')) + 1;
  return file.slice(start, file.lastIndexOf('</svg>')).replace(/\s+/g, ' ');
}

/** What goes inside each icon's `<svg>`. */
export const iconShapes = new Map(
  Object.entries(files).map(([name, file]) => [name, shapesIn(file)]),
);
