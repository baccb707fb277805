import { rebuild2048 } from '../2048/index';
import { rebuildBabylon } from '../babylon/index';
import type { GameDescription, RefereedGame } from '../core/index';
import { printable } from '../core/validation/show';
import { createReferee, describeTranscript, keyedRandomSource, type ValidVerdict } from '../referee/index';
import { at, Failure, rebuilt, refuse } from './failure';
import { leaveInput, readSource } from './files/input';
import { readOptions } from './options';
import { print, type Host } from './terminal/host';

const OPTIONS = { digest: 'string', commitment: 'string' } as const;

type KnownGame = RefereedGame<unknown, unknown, unknown, unknown> & { readonly description: GameDescription };

function rebuild(description: GameDescription): KnownGame {
  if (description.game === '2048') return rebuild2048(description, { randomSource: keyedRandomSource });
  if (description.game === 'babylon') return rebuildBabylon(description);
  return refuse('its game', '2048 or babylon', description.game);
}

/** Names go in quotes, so that one cannot pass for the rest of the report. */
function report({ game, rules }: GameDescription, verdict: ValidVerdict<unknown, unknown>): string[] {
  const { players, seeds, moves, ending, result } = verdict;
  const list = (items: readonly unknown[]): string => items.map((item) => JSON.stringify(item)).join(', ');
  return [
    `Valid: a match of ${game}`,
    `Rules: ${JSON.stringify(rules)}`,
    `Players: ${list(players)}`,
    `Seeds: ${list(seeds)}`,
    `Moves: ${moves.length}`,
    `Ending: ${ending.reason}${ending.by.length > 0 ? ` (${list(ending.by)})` : ''}`,
    `Result: ${JSON.stringify(result)}`,
  ];
}

export async function verify(host: Host, args: string[]): Promise<number> {
  const { options, words } = readOptions('verify', args, OPTIONS);
  const { digest, commitment } = options;
  const [path] = words;
  if (path === undefined || words.length > 1) throw new Failure('verify takes one file: verify FILE --digest HEX');
  if (digest === undefined) {
    throw new Failure(
      'verify needs --digest, which the server published when the match ended: ' +
        'a transcript reveals the secret, so anyone could write a better one',
    );
  }
  leaveInput(host, 'a file is given', words);
  const { text, name } = await readSource(host, path);
  return at(`cannot verify ${name}`, () => {
    const description = describeTranscript(text);
    const game = rebuilt(() => rebuild(description), 'If a game has rules of its own, check it with referee.verify');
    const verdict = createReferee(game).verify(text, { digest, commitment });
    // A name that lost a letter on its way here says nothing against the match.
    if (!verdict.valid && text.includes('\ufffd')) {
      throw new Failure(`it seems to hold bytes that are not UTF-8, so save it as that. As it is, ${verdict.message}`);
    }
    const lines = verdict.valid ? report(game.description, verdict) : [`Not valid: ${verdict.message}`];
    print(host.stdout, ...lines.map(printable));
    return verdict.valid ? 0 : 1;
  });
}
