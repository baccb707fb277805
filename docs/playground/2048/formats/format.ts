import { count, formatNumber } from '../../dom';
import type { SessionFormat } from '../../keeping/session-format';
import { newSession, type Session } from '../session';
import { formatSize, PRESETS } from '../setup';
import { fromLink, toLink } from './link';
import { load, save } from './save';

function summarize({ setup, game, history, replay, played }: Session): string | null {
  if (replay.moves.length === 0 && game.save(replay.start) === game.save(game.start(setup.seed))) return null;
  const rules = `${PRESETS[setup.preset].name} ${formatSize(setup.size, ' × ')}`;
  return `${rules}, score ${formatNumber(history.present.score)}, ${count(played, 'move')}`;
}

export const format: SessionFormat<Session> = {
  name: '2048',
  fresh: newSession,
  save,
  load,
  fromLink,
  toLink,
  summarize,
};
