import { createInterface } from 'node:readline';
import type { BabylonGame, BabylonMove, BabylonOptions, BabylonState } from '../../babylon/index';
import { randomSeed } from '../../core/index';
import { printable } from '../../core/validation/show';
import { createBot } from '../../search/index';
import { Failure, reasonFor, refuse } from '../failure';
import { FILE_OPTIONS, openSession } from '../files/open';
import { isSave, linesOf, readPipedText } from '../files/text';
import { oneOf, readOptions } from '../options';
import { interruptible, print, type Host } from '../terminal/host';
import { BabylonController } from './controller';
import { readStacks } from './typed-stacks';
import { BABYLON_OPTIONS, savedRules, setUpBabylon } from './setup';

const OPTIONS = {
  against: 'string',
  'solver-first': 'boolean',
  level: 'string',
  seed: 'string',
  ...BABYLON_OPTIONS,
  ...FILE_OPTIONS,
} as const;

const LEVELS = { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 };

type Action = BabylonMove | 'undo' | 'hint' | 'quit';

/** The keys that do the same in 2048. */
const SHORT_WORDS: Readonly<Record<string, Action>> = { '?': 'hint', q: 'quit' };

const introduction = ({ misere }: BabylonOptions): string[] => [
  `Stacks read from the bottom tile to the top. Whoever has no move ${misere ? 'wins' : 'loses'}.`,
  'Type two numbers, such as "0 1", to put stack 0 onto stack 1. Or: undo, hint, quit.',
];

/** The moves and words of one line. */
function* actionsOf(line: string): Generator<Action> {
  const pattern = /[\s,;]*(?:(\d+)(?:\s*(?:[,;]|-?>|onto|on)\s*|\s+|-)(\d+)|(undo|hint|\?|quit|q)|$)(?![^\s,;])/iy;
  for (let from = 0; from < line.length; from = pattern.lastIndex) {
    const [matched, lifted, target, word] = pattern.exec(line) ?? [];
    if (matched === undefined) {
      refuse('a move', 'the numbers of two stacks such as "0 1", or undo, hint or quit', line.slice(from).trim());
    }
    if (word) yield (SHORT_WORDS[word.toLowerCase()] ?? word.toLowerCase()) as Action;
    else if (lifted) yield { from: Number(lifted), onto: Number(target) };
  }
}

/** Says whether to go on. */
async function playActions(
  controller: BabylonController,
  actions: Iterable<Action>,
  signal?: AbortSignal,
): Promise<boolean> {
  for (const action of actions) {
    if (action === 'quit') return false;
    await controller.act(action, signal);
  }
  return true;
}

async function playPiped(host: Host, controller: BabylonController): Promise<void> {
  const text = await readPipedText(host.stdin);
  await controller.answer();
  for (const [line, number] of linesOf(text)) {
    const goOn = await playActions(controller, actionsOf(line)).catch((error) => {
      throw new Failure(`line ${number}: ${reasonFor(error)}`);
    });
    if (!goOn) break;
  }
  controller.show();
  await interruptible(host, async () => controller.session.save());
}

/** It saves only when a person is to move, so that whoever resumes the game keeps their side. */
async function playTyped(host: Host, controller: BabylonController, signal: AbortSignal): Promise<void> {
  print(host.stdout, ...introduction(controller.game.options), '');
  // The terminal edits the line itself, so there is no mode to restore.
  const reader = createInterface({ input: host.stdin, terminal: false, signal });
  const lines = reader[Symbol.asyncIterator]();
  try {
    await controller.answer(signal);
    for (let goOn = true; goOn;) {
      controller.session.save();
      controller.show();
      host.stdout.write(controller.over ? 'undo or quit> ' : '> ');
      const { done, value } = await lines.next().catch(() => ({ done: true, value: '' })); // It fails on a hang-up.
      if (done) return print(host.stdout, '');
      try {
        // Read in full first, so that a slip at the end of the line plays nothing.
        goOn = await playActions(controller, [...actionsOf(value)], signal);
      } catch (error) {
        print(host.stdout, `Sorry, ${reasonFor(error)}.`);
      }
    }
    controller.session.save();
  } finally {
    reader.close();
  }
}

export async function playBabylon(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('play babylon', args, OPTIONS);
  const hasSolver = oneOf('--against', options.against ?? 'solver', { solver: true, person: false });
  if (options['solver-first'] && !hasSolver) throw new Failure('--solver-first cannot go with --against person');
  const level = options.level === undefined ? undefined : oneOf('--level', options.level, LEVELS);
  if (level !== undefined && !hasSolver) throw new Failure('--level cannot go with --against person');
  if (options.seed !== undefined && level === undefined) throw new Failure('--seed needs --level');
  if (words.length > 0 && options.load !== undefined) throw new Failure('give a position or --load, not both');
  if (words[0] === '-')
    refuse('what follows play babylon', 'a position or options, as standard input has the moves', '-');
  const typed = await readStacks(host, words);
  if (typed && isSave(typed.text)) {
    throw new Failure(`${typed.name ?? 'the text'} is a saved game: open its file with --load or --save`);
  }
  const asked = setUpBabylon(options, typed);
  const { game, session, source } = await openSession<BabylonState, BabylonMove, BabylonGame>(options, {
    ...savedRules(options, asked.game),
    start: () => asked.state,
  });
  if (source !== undefined) print(host.stdout, printable(`Babylon, from ${source}`));
  const solverBegins = options['solver-first'] === true && !session.resumed;
  const solver = solverBegins === (session.state.turn === 0) ? 0 : 1;
  // A save does not say which side the solver had, and the last move may have been either's.
  const seated = hasSolver && !game.isOver(session.state);
  const opponent =
    level === undefined ? undefined : { bot: createBot(game, { level }), seed: options.seed ?? randomSeed() };
  const controller = new BabylonController(host, game, session, seated ? solver : null, opponent);
  await (host.stdin.isTTY
    ? interruptible(host, ({ signal }) => playTyped(host, controller, signal))
    : playPiped(host, controller));
  return 0;
}
