import { byId, messageOf, onSubmit } from '../dom';
import { keyOf, readFields, write } from './storage';

type Values = Record<string, string>;
type Control = HTMLInputElement | HTMLSelectElement;

/** Release 0.2.0 stored a basis with fewer settings, and in another order. */
function isPartOf(basis: unknown, settings: Values): boolean {
  try {
    return Object.entries(JSON.parse(basis as string)).every(([id, value]) => settings[id] === value);
  } catch {
    return false;
  }
}

/** A game's "Set up" form. What the player enters applies from New game, and is kept across a reload until then. */
export class SetupForm {
  private readonly form: HTMLFormElement;
  private readonly key: string;
  /** The settings of the game on show, as text. What was entered beside one game is not carried over to another. */
  private basis: unknown;
  /** What was entered before this page was loaded. */
  private readonly entered: Record<string, unknown>;

  /** `start` throws if the settings give no game, and the form shows why. */
  constructor(name: string, start: () => void) {
    this.form = byId(`form-${name}`);
    this.key = keyOf(name, 'form');
    const { basis, ...entered } = readFields(this.key);
    this.basis = basis;
    this.entered = entered;
    this.fill(entered);

    const problem = this.form.querySelector('[role=alert]')!;
    for (const type of ['input', 'change']) {
      this.form.addEventListener(type, () => {
        problem.textContent = '';
        this.remember();
      });
    }
    onSubmit(this.form.id, () => {
      problem.textContent = '';
      try {
        start();
        this.remember();
      } catch (error) {
        problem.textContent = `No game was started: ${messageOf(error)}.`;
        problem.scrollIntoView({ block: 'nearest' });
      }
    });
  }

  submit(): void {
    this.form.requestSubmit();
  }

  get(id: string): string {
    return byId<Control>(id).value.trim();
  }

  /** Takes on the settings of the game on show, unless it has them already. */
  follow(settings: Values): void {
    const basis = JSON.stringify(settings);
    if (basis === this.basis) return;
    const isSameGame = isPartOf(this.basis, settings);
    this.basis = basis;
    this.fill(isSameGame ? { ...settings, ...this.entered } : settings);
  }

  private controls(): Control[] {
    return [...this.form.querySelectorAll<Control>('input, select')];
  }

  private remember(): void {
    const values = Object.fromEntries(this.controls().map(({ id, value }) => [id, value]));
    write(this.key, JSON.stringify({ ...values, basis: this.basis }));
  }

  private fill(values: Record<string, unknown>): void {
    for (const control of this.controls()) {
      const value = values[control.id];
      const fits = control instanceof HTMLInputElement || [...control.options].some((one) => one.value === value);
      if (typeof value === 'string' && fits) control.value = value;
    }
    // A setting that is in use is not left folded away.
    const more = this.form.querySelector('details')!;
    more.open ||= [...more.querySelectorAll('select')].some(({ selectedIndex }) => selectedIndex > 0);
  }
}
