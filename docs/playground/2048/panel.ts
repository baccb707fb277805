import { withHistory } from 'tilemerge';
import type { PowerUp, Step } from 'tilemerge/2048';
import { announce, byId, choose, messageOf, onClick, setEnabled, type Keys } from '../dom';
import { Keeper } from '../keeping/keeper';
import { SetupForm } from '../keeping/setup-form';
import { Notices } from '../notices';
import type { Panel } from '../panel';
import { PageBoard } from './board';
import { Assistant } from './controls/assistant';
import { Picker } from './controls/picker';
import { format } from './formats/format';
import { Reviewer } from './review/reviewer';
import { countOf, jump, keepPlaying, newSession, type Session } from './session';
import { SETUP_FIELDS, type Move } from './setup';
import { readBoard } from './shapes';
import { Stage } from './stage';
import { ending, prompt, traceStep, whyNoUndo } from './words';

export function createPanel2048(): Panel {
  let session: Session;
  // Several moves a second would drown a screen reader, and a review has words of its own.
  const stage = new Stage(new PageBoard(slide, (text) => assistant.isPlaying || reviewer.showsMove || announce(text)));
  const notices = new Notices(byId('notices-2048'));
  const keeper = new Keeper(format, notices, show);
  const form = new SetupForm('2048', () =>
    replace(newSession(Object.fromEntries(SETUP_FIELDS.map((id) => [id, form.get(id)]))), 'New game.'),
  );
  const assistant = new Assistant({ session: () => session, play, render }, stage, notices);
  const picker = new Picker({ play: takeMove, tell });
  const reviewer = new Reviewer({ render, playOn: (from) => replace(from, 'Playing on from this position.') }, stage);

  const present = () => session.history.present;
  /** Before the first move, Undo takes back New game. */
  const undoesNewGame = () => Object.values(countOf(session)).every((moves) => moves === 0) && keeper.canGoBack;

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
    setEnabled('undo-2048', countOf(session).past > 0 || undoesNewGame());
    setEnabled('redo-2048', countOf(session).future > 0);
  }

  /** Whatever the player does takes over from a link on offer, autoplay, a half-made power-up and a reviewed move. */
  function interrupt(): void {
    notices.hide('share');
    assistant.stop();
    picker.close();
    reviewer.leaveMove();
    render();
  }

  function show(next: Session): void {
    session = next;
    reviewer.close();
    const { seed, ...settings } = session.setup;
    if (!byId('size').querySelector(`[value="${settings.size}"]`))
      choose('size', settings.size, readBoard(settings.size).title);
    form.follow(settings);
    notices.hide('move');
    stage.reset(session);
    interrupt();
  }

  function commit(next: Session, step?: Step<unknown>): void {
    session = next;
    keeper.keep(session);
    reviewer.close();
    notices.hide('move');
    if (present().over) assistant.stop();
    stage.board.show(present(), step);
    render();
    if (present().over && !document.activeElement?.closest('aside')) stage.mainChoice.focus({ preventScroll: true });
  }

  function play(move: Move): void {
    let step;
    try {
      step = withHistory(session.game).step(session.history, move);
    } catch (error) {
      interrupt();
      return notices.show('move', [`That move cannot be made: ${messageOf(error)}.`]);
    }
    if (!step.moved) return announce(ending(session) || `Nothing moves ${move}.`);
    stage.trace(traceStep(move, step));
    commit({ ...session, history: step.state }, step);
  }

  /** The board takes no slide while it is used for something else. */
  function slide(direction: string): void {
    if (reviewer.showsMove) tell('To move in this position, press Play from here.');
    else if (picker.type) tell(`Pick a tile, or press ${picker.type === 'swap' ? 'Swap' : 'Remove'} again to cancel.`);
    else takeMove(direction);
  }

  function takeMove(move: Move): void {
    interrupt();
    play(move);
  }

  function undoOrRedo(way: 'undo' | 'redo'): void {
    interrupt();
    if (way === 'undo' && undoesNewGame()) return keeper.goBack();
    const next = jump(session, way === 'undo' ? -1 : 1);
    if (next.history === session.history) return tell(way === 'undo' ? whyNoUndo(session) : 'Nothing to redo.');
    stage.trace(`undoable.${way}(history)`);
    commit(next);
    announce(`${way === 'undo' ? 'Undone' : 'Redone'}. Score ${present().score}. ${ending(session)}`);
    if (countOf(session).past === 0) stage.say(whyNoUndo(session));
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

  onClick('again', () => form.submit());
  onClick('keep-playing', () => commit(keepPlaying(session)));
  for (const id of ['review-start', 'review-stuck']) onClick(id, () => reviewer.start(session));
  onClick('share-2048', () => keeper.share(session));

  const keys: Keys = {};
  function bind(id: string, key: string, action: () => void): void {
    onClick(id, action);
    keys[key] = action;
  }
  bind('undo-2048', 'u', () => undoOrRedo('undo'));
  bind('redo-2048', 'r', () => undoOrRedo('redo'));
  bind('hint', 'h', hint);
  bind('autoplay', 'p', toggleAutoplay);
  bind('remove', 'x', () => togglePowerUp('remove'));
  bind('swap', 'v', () => togglePowerUp('swap'));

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
