import { adhesives } from './aisles/adhesives.ts';
import { bathroom } from './aisles/bathroom.ts';
import { electrical } from './aisles/electrical.ts';
import { floors } from './aisles/floors.ts';
import { garden } from './aisles/garden.ts';
import { handTools } from './aisles/hand-tools.ts';
import { hardware } from './aisles/hardware.ts';
import { household } from './aisles/household.ts';
import { lighting } from './aisles/lighting.ts';
import { masonry } from './aisles/masonry.ts';
import { paint } from './aisles/paint.ts';
import { plumbing } from './aisles/plumbing.ts';
import { powerTools } from './aisles/power-tools.ts';
import { roofing } from './aisles/roofing.ts';
import { safety } from './aisles/safety.ts';
import { timber } from './aisles/timber.ts';
import { wording } from './aisles/wording.ts';

/**
 * What builders call things, against what catalogues call them. One rule a line:
 *
 * - `a = b`: each finds the other.
 * - `a > b`: whoever types a finds b as well, but not the other way round.
 * - `a ~ b`: b may do for a. It ranks lower, and is never taken for certain.
 *
 * Commas separate names, and a line may have both `>` and `~`. Rules do not chain. A name of several
 * words is found with them in any order, and its first word is taken for the thing itself.
 */
export const synonymRules = [
  adhesives,
  bathroom,
  electrical,
  floors,
  garden,
  handTools,
  hardware,
  household,
  lighting,
  masonry,
  paint,
  plumbing,
  powerTools,
  roofing,
  safety,
  timber,
  wording,
];
