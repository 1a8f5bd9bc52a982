export interface Finding {
  /** `problem`: the shop cannot open, or would lose money. `advice`: it can, but should not. */
  level: 'ok' | 'advice' | 'problem';
  text: string;
}

export function finding(isFine: boolean, whenFine: string, otherwise: Finding): Finding {
  return isFine ? { level: 'ok', text: whenFine } : otherwise;
}

export function problem(text: string): Finding {
  return { level: 'problem', text };
}

export function advice(text: string): Finding {
  return { level: 'advice', text };
}
