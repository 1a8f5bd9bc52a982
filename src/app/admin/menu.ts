import {
  ChartColumn,
  CirclePlus,
  ClipboardList,
  FileText,
  FolderTree,
  History,
  Layers,
  LayoutDashboard,
  NotebookPen,
  Package,
  Palette,
  Search,
  Settings,
  ShoppingCart,
  TicketPercent,
  Truck,
  Upload,
  UserCog,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { can, type RoleHolder } from '#lib/permissions.ts';
import { screens } from './screens.ts';

/** The main entries come first, under no heading. */
const groups = [undefined, 'Vendas', 'Loja'] as const;
type Group = (typeof groups)[number];

export interface MenuEntry {
  label: string;
  /** Under /admin. */
  path: string;
  icon: LucideIcon;
  group?: Group;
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
  { label: 'Nova venda', path: 'sales/new', icon: CirclePlus, group: 'Vendas' },
  { label: 'Orçamentos', path: 'quotes', icon: ClipboardList, group: 'Vendas' },
  { label: 'Fiado', path: 'credit', icon: NotebookPen, group: 'Vendas' },
  { label: 'Relatório', path: 'report', icon: ChartColumn, group: 'Vendas' },
  { label: 'Cupons', path: 'coupons', icon: TicketPercent, group: 'Vendas' },
  { label: 'Aparência', path: 'appearance', icon: Palette, group: 'Loja' },
  { label: 'Famílias', path: 'families', icon: Layers, group: 'Loja' },
  { label: 'Entrega', path: 'delivery', icon: Truck, group: 'Loja' },
  { label: 'Busca', path: 'search', icon: Search, group: 'Loja' },
  { label: 'Equipe', path: 'team', icon: UserCog, group: 'Loja' },
  { label: 'Histórico', path: 'audit', icon: History, group: 'Loja' },
];

/** No entry leads nowhere: each shows only if `screens` has its path, for this viewer. */
export function menuFor(viewer: RoleHolder): { group: Group; entries: MenuEntry[] }[] {
  const open = entries.filter(({ path }) =>
    screens.some((screen) => screen.path === path && can(viewer, screen.permission)),
  );
  return groups
    .map((group) => ({ group, entries: open.filter((entry) => entry.group === group) }))
    .filter((section) => section.entries.length > 0);
}

/** The entry that an address belongs to. /admin itself is the dashboard. */
export function menuEntryAt(pathname: string): MenuEntry | undefined {
  const address = pathname.replace(/^\/admin\/?/, '') || 'dashboard';
  return entries.find(({ path }) => `${address}/`.startsWith(`${path}/`));
}
