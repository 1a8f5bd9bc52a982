import { fold } from './text.ts';

interface Unit {
  /** What the catalogue stores: the symbol of a measure, or the code ERPs use for a package. */
  code: string;
  /** What follows a price: `R$ 38,90 por saco`. */
  label: string;
  spellings: string;
  measured?: true;
}

const units: readonly Unit[] = [
  { code: 'm', label: 'm', spellings: 'mt mts mtr metro metros', measured: true },
  { code: 'm²', label: 'm²', spellings: 'mt2 metroquadrado metrosquadrados', measured: true },
  { code: 'm³', label: 'm³', spellings: 'mt3 metrocubico metroscubicos', measured: true },
  { code: 'kg', label: 'kg', spellings: 'kgs quilo quilos kilo quilograma', measured: true },
  { code: 'L', label: 'L', spellings: 'litro litros lts', measured: true },
  { code: 'UN', label: 'un', spellings: 'und unid uni unidade unidades' },
  { code: 'PC', label: 'peça', spellings: 'pca pcs pecas' },
  { code: 'SC', label: 'saco', spellings: 'sac sacos' },
  { code: 'CX', label: 'caixa', spellings: 'cxa caixas' },
  { code: 'RL', label: 'rolo', spellings: 'rol rolos' },
  { code: 'PCT', label: 'pacote', spellings: 'pcte pac pacotes' },
  { code: 'BR', label: 'barra', spellings: 'barras' },
  { code: 'GL', label: 'galão', spellings: 'gal galoes' },
  { code: 'BD', label: 'balde', spellings: 'baldes' },
  { code: 'JG', label: 'jogo', spellings: 'jogos' },
  { code: 'CJ', label: 'conjunto', spellings: 'conj conjuntos' },
  { code: 'MIL', label: 'milheiro', spellings: 'milh milheiros' },
  { code: 'PAR', label: 'par', spellings: 'pr pares' },
  // `LT` is a litre in one ERP and a can in the next, so it is neither and stays as written.
  { code: 'LATA', label: 'lata', spellings: 'lat latas' },
];

export const unitCodes = units.map(({ code }) => code);

export const DEFAULT_UNIT = 'UN';

const bySpelling = /* @__PURE__ */ indexSpellings();

function indexSpellings(): Map<string, Unit> {
  return new Map(
    units.flatMap((unit) =>
      [unit.code, unit.label, ...unit.spellings.split(' ')].map(
        (each) => [fold(each), unit] as const,
      ),
    ),
  );
}

function findUnit(spelling: string): Unit | undefined {
  return bySpelling.get(fold(spelling).replace(/[.\s^]/g, ''));
}

function storedUnit(code: string): Unit | undefined {
  return units.find((unit) => unit.code === code);
}

/** `unid.` is `UN` and `M2` is `m²`. A unit we do not know is kept, in capitals. */
export function canonicalUnit(spelling: string): string {
  return findUnit(spelling)?.code ?? (spelling.trim().toUpperCase() || DEFAULT_UNIT);
}

/** Null for a word that is no unit. */
export function knownUnit(spelling: string): string | null {
  return findUnit(spelling)?.code ?? null;
}

export function unitLabel(code: string): string {
  return storedUnit(code)?.label ?? code.toLowerCase();
}

/** Measured goods are sold in fractions of their unit; the rest are counted. */
export function isMeasured(code: string): boolean {
  return storedUnit(code)?.measured === true;
}

export function defaultQuantityStep(code: string): number {
  return isMeasured(code) ? 0.1 : 1;
}
