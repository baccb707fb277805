import { count, formatNumber } from '../../dom';
import type { SessionFormat } from '../../keeping/session-format';
import { countOf, newSession, type Session } from '../session';
import { PRESETS } from '../setup';
import { readBoard } from '../shapes';
import { fromLink, toLink } from './link';
import { load, save } from './save';

function summarize(session: Session): string | null {
  const { setup, game, history } = session;
  const { past, future } = countOf(session);
  if (past + future === 0 && game.save(history.present) === game.save(game.start(setup.seed))) return null;
  const rules = `${PRESETS[setup.preset].name} ${readBoard(setup.size).title}`;
  return `${rules}, score ${formatNumber(history.present.score)}, ${count(past, 'move')}`;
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
