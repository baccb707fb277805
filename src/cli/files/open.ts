import {
  describeSave,
  loadHistory,
  loadReplay,
  withHistory,
  type GameHistory,
  type Replay,
  type SaveDescription,
} from '../../core/index';
import { sameData } from '../../core/validation/json';
import { show } from '../../core/validation/show';
import { at, Failure, rebuilt } from '../failure';
import { Session, type PlayedGame } from '../session';
import { Recording } from './recording';
import { isSameFile, openSaveFile } from './save-file';
import { readFileText } from './text';

export const FILE_OPTIONS = { save: 'string', load: 'string' } as const;

/** How to find the rules of a saved game. */
export interface SavedRules<Game> {
  /** The game that the options ask for. */
  readonly game: Game;
  rebuild(text: string): Game;
  /** The rules that each option on the command line sets. A saved game has to agree with them. */
  readonly asked: Readonly<Record<string, readonly string[] | false>>;
}

/** How to get one of the two games going. */
export interface Opener<State, Game> extends SavedRules<Game> {
  start(): State;
}

/** It is `undefined` for the original web game's save. */
type Kind = SaveDescription['kind'] | undefined;

export interface SavedGame<State, Move, Game> {
  readonly game: Game;
  readonly kind: Kind;
  readonly history: GameHistory<State>;
  readonly replay?: Replay<State, Move>;
}

/** `null` for the original web game's save, and for text that `rebuild` will refuse with a better reason. */
function describe(text: string): SaveDescription | null {
  try {
    return describeSave(text);
  } catch {
    return null;
  }
}

/** Reads a save, a history or a replay. */
export function readSaved<State, Move, Game extends PlayedGame<State, Move>>(
  text: string,
  opener: SavedRules<Game>,
): SavedGame<State, Move, Game> {
  const { game: name, rules } = opener.game.description;
  const description = describe(text);
  if (description && description.game !== name)
    throw new Failure(`it is a save of ${show(description.game)}, not of ${name}`);
  const game = rebuilt(() => opener.rebuild(text), 'Only a program can open a game with rules of its own');
  for (const [option, ruleNames] of Object.entries(opener.asked)) {
    for (const rule of ruleNames || []) {
      const saved = game.description.rules[rule];
      if (sameData(saved, rules[rule])) continue;
      const shown = rule === 'geometry' ? show((saved as { name: string } | undefined)?.name) : show(saved, 3);
      throw new Failure(`its ${rule} is ${saved === undefined ? 'the default' : shown}, which ${option} contradicts`);
    }
  }
  const kind = description?.kind;
  if (kind === 'history') return { game, kind, history: loadHistory(game, text) };
  const replay = kind === 'replay' ? loadReplay<State, Move>(game, text) : undefined;
  return { game, kind, replay, history: withHistory(game).start(replay ? replay.state : game.load(text)) };
}

/** The oldest state that a file holds, and how many moves lead from there to the present. */
export interface Past<State> {
  readonly oldest: State;
  readonly moves: number;
}

function pastOf<State, Move>(game: PlayedGame<State, Move>, history: GameHistory<State>): Past<State> {
  const { count, jump } = withHistory<State, Move>(game);
  return { oldest: jump(history, -Infinity).present, moves: count(history).past };
}

/** Refuses to let `option` replace a file that holds anything but the `expected` kind. */
function checkKind(option: string, path: string, kind: Kind, expected: Kind): void {
  if (kind === expected) return;
  const content = kind ? `a ${kind === 'state' ? 'save' : kind}` : "the original game's save";
  throw new Failure(
    `${path} holds ${content}, which saving would replace: open it with --load, and give ${option} a new file`,
  );
}

/**
 * Starts a new game, or the one in `--load`, `--save` or `--record`. It refuses to let the last two replace anything
 * but that game.
 */
export async function openSession<State, Move, Game extends PlayedGame<State, Move>>(
  { load, save, record }: { load?: string; save?: string; record?: string },
  opener: Opener<State, Game>,
): Promise<{ game: Game; session: Session<State, Move>; source: string | undefined; past: Past<State> }> {
  const [file, replayFile] = [save, record].map((path) => (path === undefined ? undefined : openSaveFile(path)));
  if (file && replayFile && isSameFile(file.path, replayFile.path)) {
    throw new Failure('--save and --record need a file each');
  }
  for (const [option, kept] of [
    ['--save', file],
    ['--record', replayFile],
  ] as const) {
    if (kept?.filled && load !== undefined && !isSameFile(load, kept.path)) {
      throw new Failure(`${kept.path} exists already, and would be lost: give ${option} a new file`);
    }
  }
  const open = async (path: string): Promise<SavedGame<State, Move, Game>> => {
    const text = await readFileText(path);
    return at(`cannot load ${path}`, () => readSaved<State, Move, Game>(text, opener));
  };
  const resumed = file?.filled === true;
  const source = resumed ? file.path : replayFile?.filled ? replayFile.path : load;
  const saved = source === undefined ? undefined : await open(source);
  const { game, history } = saved ?? { game: opener.game, history: withHistory(opener.game).start(opener.start()) };
  if (resumed) checkKind('--save', file.path, saved!.kind, 'state');

  let replay = saved?.replay;
  if (replayFile?.filled) {
    const recorded = resumed ? await open(replayFile.path) : saved!;
    checkKind('--record', replayFile.path, recorded.kind, 'replay');
    if (recorded.game.save(recorded.history.present) !== game.save(history.present)) {
      throw new Failure(`${record} does not end at the game in ${save}, and would be lost: give --record a new file`);
    }
    replay = recorded.replay;
  }
  const recording =
    replayFile &&
    new Recording<State, Move>(game, replay ?? withHistory<State, Move>(game).toReplay(history), replayFile);
  const past = replay ? { oldest: replay.start, moves: replay.moves.length } : pastOf(game, history);
  return { game, source, past, session: new Session(game, history, file, resumed, recording) };
}
