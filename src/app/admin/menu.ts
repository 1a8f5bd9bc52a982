import {
  FileText,
  FolderTree,
  History,
  LayoutDashboard,
  Package,
  Search,
  Settings,
  ShoppingCart,
  Truck,
  Upload,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { screens } from './screens.ts';

export interface MenuEntry {
  label: string;
  /** Under /admin. */
  path: string;
  icon: LucideIcon;
}

const entries: MenuEntry[] = [
  { label: 'Dashboard', path: 'dashboard', icon: LayoutDashboard },
  { label: 'Produtos', path: 'products', icon: Package },
  { label: 'Categorias', path: 'categories', icon: FolderTree },
  { label: 'Pedidos', path: 'orders', icon: ShoppingCart },
  { label: 'Clientes', path: 'customers', icon: Users },
  { label: 'Conteúdo Páginas', path: 'page-contents', icon: FileText },
  { label: 'Importação', path: 'import', icon: Upload },
  { label: 'Configurações', path: 'settings', icon: Settings },
  { label: 'Entrega', path: 'delivery', icon: Truck },
  { label: 'Busca', path: 'search', icon: Search },
  { label: 'Histórico', path: 'audit', icon: History },
];

/** No entry leads nowhere: each shows only if `screens` has its path. */
export const menu = entries.filter(({ path }) => screens.some((screen) => screen.path === path));

/** The entry that an address belongs to. /admin itself is the dashboard. */
export function menuEntryAt(pathname: string): MenuEntry | undefined {
  const section = pathname.split('/')[2] || 'dashboard';
  return menu.find(({ path }) => path === section);
}
