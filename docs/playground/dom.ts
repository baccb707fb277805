// Text reaches the page only as text nodes, so nothing from a link or a save can become markup.

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Unlike `disabled`, this keeps the keyboard's focus on a button that has just run out of things to do. */
export function setEnabled(id: string, enabled: boolean): void {
  byId(id).ariaDisabled = String(!enabled);
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener('click', () => {
    if (byId(id).ariaDisabled !== 'true') action();
  });
}

/** Actions by their lower-case `KeyboardEvent.key`. */
export type Keys = Partial<Record<string, () => void>>;

/** Whether the focused control or the browser needs a key. */
export function isForControl({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const owners = key === 'Enter' ? 'input, button, a, summary, [role=slider]' : 'input:not([readonly])';
  return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(`${owners}, select, textarea`));
}

/** `keys` says what each key does just now. These come before the keys of the board. */
export function onKeys(keys: () => Keys | undefined): void {
  function onKey(event: KeyboardEvent): void {
    const action = keys()?.[event.key.toLowerCase()];
    if (!action || isForControl(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    action();
  }
  addEventListener('keydown', onKey, { capture: true });
}

export function onSubmit(id: string, action: () => void): void {
  byId(id).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/** Selects a value, and adds it to the list first if a link or a save brought an unusual one. */
export function choose(id: string, value: string, label = value): void {
  const select = byId<HTMLSelectElement>(id);
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(label, value));
  select.value = value;
}

/** Tells screen readers. A new node makes them repeat even the same words. */
export function announce(text: string): void {
  byId('announcer').replaceChildren(element('p', '', text));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** Ignores the second click of a double click, for a control whose first click puts another in its place. */
export function onSingleClick(target: HTMLElement, action: () => void): void {
  target.addEventListener('click', ({ detail }) => detail < 2 && action());
}

export function formatNumber(number: number): string {
  return Math.round(number).toLocaleString('en');
}

/** Brings a game's headline and board into view, as after a press on a button far below them. */
export function scrollToGame(name: string): void {
  const section = byId(`game-${name}`);
  if (section.getBoundingClientRect().top < 0) section.scrollIntoView();
}
