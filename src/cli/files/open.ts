import {
  describeSave,
  loadHistory,
  loadReplay,
  withHistory,
  type GameHistory,
  type SaveDescription,
} from '../../core/index';
import { sameData } from '../../core/validation/json';
import { show } from '../../core/validation/show';
import { at, Failure } from '../failure';
import { Session, type PlayedGame } from '../session';
import { isSameFile, openSaveFile } from './save-file';
import { readFileText } from './text';

export const FILE_OPTIONS = { save: 'string', load: 'string' } as const;

/** How to get one of the two games going. */
export interface Opener<State, Game> {
  /** The game that the options ask for. */
  readonly game: Game;
  start(): State;
  rebuild(text: string): Game;
  /** The rules that each option on the command line sets. A saved game has to agree with them. */
  readonly asked: Readonly<Record<string, readonly string[] | false>>;
}

/** `null` for the original web game's save, and for text that `rebuild` will refuse with a better reason. */
function describe(text: string): SaveDescription | null {
  try {
    return describeSave(text);
  } catch {
    return null;
  }
}

function read<State, Move, Game extends PlayedGame<State, Move>>(
  text: string,
  opener: Opener<State, Game>,
): { game: Game; history: GameHistory<State>; kind: SaveDescription['kind'] | undefined } {
  const { game: name, rules } = opener.game.description;
  const description = describe(text);
  if (description && description.game !== name)
    throw new Failure(`it is a save of ${show(description.game)}, not of ${name}`);
  const game = opener.rebuild(text);
  for (const [option, ruleNames] of Object.entries(opener.asked)) {
    for (const rule of ruleNames || []) {
      const saved = game.description.rules[rule];
      if (sameData(saved, rules[rule])) continue;
      throw new Failure(
        `its ${rule} is ${saved === undefined ? 'the default' : show(saved, 3)}, which ${option} contradicts`,
      );
    }
  }
  const kind = description?.kind;
  if (kind === 'history') return { game, kind, history: loadHistory(game, text) };
  const state = kind === 'replay' ? loadReplay(game, text).state : game.load(text);
  return { game, kind, history: withHistory(game).start(state) };
}

/** Starts a new game, or the one in `--load` or `--save`. It refuses to let `--save` replace anything but that game. */
export async function openSession<State, Move, Game extends PlayedGame<State, Move>>(
  { load, save }: { load?: string; save?: string },
  opener: Opener<State, Game>,
): Promise<{ game: Game; session: Session<State, Move>; source: string | undefined }> {
  const file = save === undefined ? undefined : openSaveFile(save);
  const resumed = file?.filled === true;
  if (resumed && load !== undefined && !isSameFile(load, file.path)) {
    throw new Failure(`${save} exists already, and would be lost: give --save a new file`);
  }
  const source = resumed ? file.path : load;
  if (source === undefined) {
    const { game } = opener;
    return { game, source, session: new Session(game, withHistory(game).start(opener.start()), file, false) };
  }
  const text = await readFileText(source);
  const { game, history, kind } = at(`cannot load ${source}`, () => read<State, Move, Game>(text, opener));
  if (resumed && kind !== 'state') {
    const content = kind ? `a ${kind}` : "the original game's save";
    throw new Failure(
      `${source} holds ${content}, which saving would replace: open it with --load, and give --save a new file`,
    );
  }
  return { game, source, session: new Session(game, history, file, resumed) };
}
