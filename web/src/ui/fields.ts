// What has been typed and chosen in forms, by the ids of their controls.

export type Fields = Record<string, string | boolean>;

const controlsIn = (forms: HTMLElement) => [...forms.querySelectorAll<HTMLInputElement>(":is(input, select, textarea)[id]:not([type=file])")];

export function readFields(forms: HTMLElement): Fields {
  return Object.fromEntries(controlsIn(forms).map(({ id, type, checked, value }) => [id, type === "checkbox" ? checked : value]));
}

export function writeFields(forms: HTMLElement, fields: Fields): void {
  for (const control of controlsIn(forms)) {
    const value = fields[control.id];
    if (typeof value === "boolean") control.checked = value;
    else if (value !== undefined) control.value = value;
    // Some controls decide what others offer.
    control.dispatchEvent(new Event("change"));
  }
}
