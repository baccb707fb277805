import type { BabylonState } from 'tilemerge/babylon';
import { byId } from '../dom';
import { SetupForm } from '../keeping/setup-form';
import { firstPosition, parsePosition, sessionAt, type Session } from './session';

/** The value of Tiles that stands for the typed position. */
const TYPED = '';

/**
 * In the form, "first" and "second" say who moves first from the starting position. In a session they name the player.
 * The two differ where a position begins with the second player's turn, and this converts either way.
 */
function convertSide(solver: string, start: BabylonState): string {
  if (solver === 'none' || start.turn === 0) return solver;
  return solver === 'first' ? 'second' : 'first';
}

export class BabylonForm {
  private readonly form: SetupForm;
  private readonly tiles = byId<HTMLSelectElement>('start');

  constructor(onStart: (session: Session) => void) {
    this.form = new SetupForm('babylon', () => onStart(this.read()));
    // Tiles and the typed position are one setting, so each shows what the other has done to it.
    const position = byId<HTMLInputElement>('position');
    let lastTiles = this.tiles.value || this.tiles.querySelector<HTMLOptionElement>('[selected]')!.value;
    position.addEventListener('input', () => {
      lastTiles = this.tiles.value || lastTiles;
      this.tiles.value = position.value.trim() ? TYPED : lastTiles;
    });
    this.tiles.addEventListener('change', () => {
      if (this.tiles.value !== TYPED) position.value = '';
    });
    byId('level').addEventListener('change', () => this.nameOpponent());
  }

  follow(session: Session): void {
    const first = firstPosition(session);
    const start = session.game.format(first);
    const isListed = [...this.tiles.options].some(({ value }) => value === start);
    this.form.follow({
      solver: convertSide(session.solver, first),
      level: session.level,
      misere: session.game.options.misere ? 'yes' : 'no',
      ...(isListed ? { start, position: '' } : { start: TYPED, position: start }),
    });
    this.nameOpponent();
  }

  private read(): Session {
    const { form } = this;
    const start = parsePosition(form.get('start') || form.get('position'));
    const solver = convertSide(form.get('solver'), start);
    const session = sessionAt({ solver, level: form.get('level'), misere: form.get('misere') }, start);
    if (session.game.isOver(start)) throw new Error('in that position no stack can go on another');
    return session;
  }

  private nameOpponent(): void {
    const name = this.form.get('level') === 'perfect' ? 'Solver' : 'Bot';
    for (const option of byId<HTMLSelectElement>('solver').options) {
      if (option.value !== 'none') option.text = `${name}, ${option.value}`;
    }
  }
}
