/** Where a fault is put right, when that is not the control of the same name. */
const controlNames: Record<string, string> = {
  customer: 'customer.phone',
  discountBasisPoints: 'discountCents',
};

/** Waits a frame for a control that is about to appear. Of radios, the chosen one. */
export function focusField(field: string): void {
  const named = `[name="${CSS.escape(controlNames[field] ?? field)}"]`;
  const focus = (): boolean => {
    const control =
      document.querySelector<HTMLElement>(`${named}:checked`) ??
      document.querySelector<HTMLElement>(named);
    control?.focus();
    return control !== null;
  };
  if (!focus()) requestAnimationFrame(focus);
}
