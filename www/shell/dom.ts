type Child = Node | string | null | undefined | false;

/** Builds an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

export function button(className: string, press: () => void, ...children: Child[]) {
  const element = h("button", { type: "button", class: className }, ...children);
  element.addEventListener("click", press);
  return element;
}

/** Sets the properties that differ. Setting one to what it is already can still cost a layout. */
export function patch<Target extends object>(target: Target, wanted: Partial<Target>): void {
  for (const key in wanted) if (target[key] !== wanted[key]) Reflect.set(target, key, wanted[key]);
}

export function patchAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setHidden(element: HTMLElement, hidden: boolean): void {
  patch(element, { hidden });
}

/** Names a control that shows only an icon. */
export function nameControl(control: HTMLElement, name: string): void {
  patch(control, { title: name });
  patchAttribute(control, "aria-label", name);
}

/** Unlike `disabled`, keeps the focus on a button that has just done its last step. */
export function setUsable(control: HTMLElement, usable: boolean): void {
  patchAttribute(control, "aria-disabled", !usable);
}

/** An event that a host page hears, outside any shadow root. */
export function fire(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
