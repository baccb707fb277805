import { setTimeout as delay } from 'node:timers/promises';
import { reasonFor } from '../failure';
import { painter, type Host } from '../terminal/host';
import { withScreen } from '../terminal/screen';
import { boardWithin } from './board-view';
import type { Controller2048 } from './controller';
import { bindKeys } from './key-bindings';

const ACTION_HELP = 'U undo   R redo   ? hint   P autoplay   Q quit';
/** The lines above and below the board, without those that explain the keys. */
const FRAME_LINES = 5;
/** Slow enough to watch, and lets keys and signals in between moves. */
const AUTO_PAUSE_MS = 15;

/** Plays by single keys. Given `isAutoDone`, it begins by itself, and ends there unless a key has taken over. */
export function playByKeys(
  host: Host,
  stop: AbortController,
  controller: Controller2048,
  isAutoDone?: () => boolean,
): Promise<void> {
  const paint = painter(host);
  const { game, session } = controller;
  const { moves: directionOf, help } = bindKeys(game.directions);
  const keyHelp = game.options.geometry ? [help, ACTION_HELP] : [`${help}   ${ACTION_HELP}`];
  return withScreen(host, stop, async (screen) => {
    const draw = (note: string): void => {
      const room = {
        rows: (host.stdout.rows || Infinity) - FRAME_LINES - keyHelp.length,
        columns: host.stdout.columns || Infinity,
      };
      const board = boardWithin(game, session.state.board, paint, room);
      screen.draw([controller.origin, controller.status(), '', ...board, '', note, ...keyHelp]);
    };

    /** Gives the key that stopped it, or `null` if it played to the end. */
    async function autoplay(isDone: () => boolean): Promise<string | null> {
      while (!controller.over && !isDone()) {
        draw('Playing by itself. Press any key to take over.');
        await delay(AUTO_PAUSE_MS, undefined, { signal: stop.signal });
        const key = screen.keys.splice(0).find((name) => name !== 'resize');
        if (key !== undefined) return key;
        controller.move((await controller.bestMove(stop.signal))!);
      }
      return null;
    }

    async function handle(key: string): Promise<string> {
      const action = key === 'u' ? 'undo' : key === 'r' ? 'redo' : undefined;
      if (action) return session[action]() ? '' : `Nothing to ${action}.`;
      const direction = directionOf.get(key);
      if (direction) return controller.move(direction) || controller.over ? '' : `Nothing moves ${direction}.`;
      if (key === 'p') {
        // Whoever asks for autoplay at the target wants to go past it.
        const stopsAtTarget = !controller.atAutoTarget;
        if ((await autoplay(() => stopsAtTarget && controller.atAutoTarget)) === 'q') screen.keys.unshift('q');
      }
      if (key !== '?') return '';
      draw('Thinking…');
      return controller.hint(stop.signal);
    }

    if (isAutoDone && ((await autoplay(isAutoDone)) ?? 'q') === 'q') return;
    for (let note = ''; ;) {
      session.save();
      draw(note);
      const key = await screen.nextKey();
      if (key === 'q') return;
      // A move that the rules refuse, such as one past the largest tile, leaves the game as it was.
      if (key !== 'resize') note = await handle(key).catch(reasonFor);
    }
  });
}
