interface MaterialFamily {
  /** Words that fit any member. */
  general: string;
  /** A product made of one of these is not made of another. */
  members: string;
  /** Words that tell the family without naming a material. */
  signs?: string;
}

/** Each word is written as the analyser reads it. */
export const materialFamilies: readonly MaterialFamily[] = [
  {
    general: 'plastico',
    members: 'pvc cpvc ppr pex pead polietileno polipropileno nylon',
    signs: 'soldavel esgoto',
  },
  { general: 'metal metalico', members: 'aluminio cobre latao bronze zamac' },
  { general: 'metal metalico ferro aco galvanizado zincado cromado', members: 'inox fundido' },
  { general: 'madeira', members: 'pinus eucalipto mdf' },
  { general: 'louca porcelana ceramico barro', members: '' },
  { general: 'concreto', members: 'fibrocimento' },
  { general: 'borracha', members: 'latex' },
  { general: 'couro', members: 'raspa vaqueta' },
  { general: '', members: 'vidro granito marmore' },
];
