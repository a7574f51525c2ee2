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

/** Names a control that shows only an icon. */
export function nameControl(control: HTMLElement, name: string): void {
  control.title = name;
  control.setAttribute("aria-label", name);
}

/** Unlike `disabled`, keeps the focus on a button that has just done its last step. */
export function setUsable(control: HTMLElement, usable: boolean): void {
  control.setAttribute("aria-disabled", String(!usable));
}
