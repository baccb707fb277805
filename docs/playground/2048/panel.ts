import type { PowerUp } from 'tilemerge/2048';
import { announce, byId, choose, messageOf, onClick, setEnabled, type Keys } from '../dom';
import { Keeper } from '../keeping/keeper';
import { SetupForm } from '../keeping/setup-form';
import { Notices } from '../notices';
import type { Panel } from '../panel';
import { Assistant } from './controls/assistant';
import { onDirection } from './controls/directions';
import { Picker } from './controls/picker';
import { format } from './formats/format';
import { Reviewer } from './review/reviewer';
import { keepPlaying, newSession, step, travel, type Session } from './session';
import { formatSize, SETUP_FIELDS, writeSetup, type Move, type SetupFields } from './setup';
import { Stage } from './stage';
import { describeNext, describeStep, ending, prompt, traceStep, whyNoUndo } from './words';

export function createPanel2048(): Panel {
  let session: Session;
  const stage = new Stage();
  const notices = new Notices(byId('notices-2048'));
  const keeper = new Keeper(format, notices, show);
  const form = new SetupForm('2048', () => start(Object.fromEntries(SETUP_FIELDS.map((id) => [id, form.get(id)]))));
  const assistant = new Assistant({ session: () => session, play, render }, stage, notices);
  const picker = new Picker({ play: takeMove, tell });
  const reviewer = new Reviewer({ render, playOn: (from) => replace(from, 'Playing on from this position.') }, stage);

  const present = () => session.history.present;
  /** Before the first move, Undo takes back New game. */
  const undoesNewGame = () => session.replay.moves.length === 0 && keeper.canGoBack;

  function status(): string {
    if (assistant.isPlaying) return 'Expectimax is playing.';
    return undoesNewGame() ? 'Undo brings your last game back.' : prompt(session);
  }

  function tell(text = status()): void {
    stage.say(text);
    announce(text);
  }

  function render(): void {
    stage.render(session, present());
    stage.say(status());
    setEnabled('undo-2048', session.played > 0 || undoesNewGame());
    setEnabled('redo-2048', session.played < session.replay.moves.length);
  }

  /** Whatever the player does takes over from autoplay, a half-made power-up and a reviewed move. */
  function interrupt(): void {
    assistant.stop();
    picker.close();
    reviewer.leaveMove();
    render();
  }

  function show(next: Session): void {
    session = next;
    reviewer.close();
    const { seed, ...settings } = writeSetup(session.setup);
    if (!byId('size').querySelector(`[value="${settings.size}"]`)) {
      choose('size', settings.size!, formatSize(session.setup.size, ' × '));
    }
    form.follow({ walls: 'none', powerups: 'no', ...settings });
    notices.hide('move');
    stage.reset(session);
    interrupt();
  }

  function commit(next: Session, news: string): void {
    session = next;
    keeper.keep(session);
    reviewer.close();
    notices.hide('move');
    if (present().over) assistant.stop();
    render();
    if (present().over && !document.activeElement?.closest('aside')) stage.mainChoice.focus({ preventScroll: true });
    // Several moves a second would drown a screen reader.
    if (!assistant.isPlaying) announce(`${news} Score ${present().score}. ${ending(session) || describeNext(session)}`);
  }

  function play(move: Move): void {
    let result;
    try {
      result = step(session, move);
    } catch (error) {
      interrupt();
      return notices.show('move', [`That move cannot be made: ${messageOf(error)}.`]);
    }
    const { session: next, events } = result;
    if (!events.moved) return announce(ending(session) || `Nothing moves ${move}.`);
    stage.slide(events, next.history.present);
    stage.trace(traceStep(move, events));
    commit(next, describeStep(move, events));
  }

  function takeMove(move: Move): void {
    interrupt();
    play(move);
  }

  function undoOrRedo(way: 'undo' | 'redo'): void {
    interrupt();
    if (way === 'undo' && undoesNewGame()) return keeper.goBack();
    const played = session.played + (way === 'undo' ? -1 : 1);
    if (played < 0) return tell(whyNoUndo(session));
    if (played > session.replay.moves.length) return tell('Nothing to redo.');
    const next = travel(session, played);
    stage.jump(next.history.present);
    stage.trace(`undoable.${way}(history)`);
    commit(next, way === 'undo' ? 'Undone.' : 'Redone.');
    if (played === 0) stage.say(whyNoUndo(session));
  }

  function hint(): void {
    interrupt();
    assistant.hint();
  }

  function toggleAutoplay(): void {
    const turnsOn = !assistant.isPlaying && !present().over;
    interrupt();
    if (turnsOn) assistant.start();
    render();
    announce(assistant.isPlaying ? 'Autoplay is on.' : `Autoplay is off. Score ${present().score}.`);
  }

  function togglePowerUp(type: PowerUp['type']): void {
    const { powerUps, over, board } = present();
    if (!powerUps || over) return;
    const turnsOn = picker.type !== type;
    interrupt();
    if (powerUps[type] === 0) tell(`No ${type} is left.`);
    else if (turnsOn) picker.open(type, board);
  }

  function replace(next: Session, news: string): void {
    keeper.replace(next);
    announce(`${news} ${status()}`);
    byId('board').focus({ preventScroll: true });
  }

  function start(fields: SetupFields): void {
    replace(newSession(fields), 'New game.');
  }

  onClick('again', () => start({ ...writeSetup(session.setup), seed: form.get('seed') }));
  onClick('keep-playing', () => commit(keepPlaying(session), 'Playing on.'));
  onClick('review-start', () => reviewer.start(session));
  onClick('share-2048', () => keeper.share(session));

  const keys = onDirection(takeMove);
  function bind(id: string, key: string, action: () => void): void {
    onClick(id, action);
    keys[key] = action;
  }
  bind('undo-2048', 'u', () => undoOrRedo('undo'));
  bind('redo-2048', 'r', () => undoOrRedo('redo'));
  bind('hint', 'h', hint);
  bind('autoplay', 'p', toggleAutoplay);
  bind('remove', 'x', () => togglePowerUp('remove'));
  bind('swap', 'c', () => togglePowerUp('swap'));

  function keysNow(): Keys {
    if (picker.type) return { ...keys, ...picker.keys };
    if (reviewer.showsMove) return reviewer.keys;
    return present().over ? { ...keys, enter: () => stage.mainChoice.click() } : keys;
  }

  function leave(): void {
    assistant.stop();
    reviewer.close();
  }

  return { enter: (link) => keeper.open(link), leave, keys: keysNow };
}
