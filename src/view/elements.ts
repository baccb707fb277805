/** Styles are set from script, so no stylesheet is needed, and a content security policy has nothing to refuse. */
export function addElement(
  parent: HTMLElement,
  style: string,
  attributes: Readonly<Record<string, string | number>> = {},
  tag = 'div',
): HTMLElement {
  const element = parent.ownerDocument.createElement(tag);
  element.style.cssText = style;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

export function setAttribute(element: HTMLElement, name: string, value: string | false): void {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** The element may be in a frame, or in a simulated page. */
export function windowOf(element: HTMLElement): typeof window {
  return element.ownerDocument.defaultView ?? window;
}
