import { withHistory } from 'tilemerge';
import type { BabylonMove } from 'tilemerge/babylon';
import { announce, byId, count, formatNumber, onClick, setEnabled } from '../dom';
import { Keeper } from '../keeping/keeper';
import { keyOf, read, write } from '../keeping/storage';
import { Notices } from '../notices';
import type { Panel } from '../panel';
import { Thinker, type Answer } from '../thinker';
import { onDrag } from './drag';
import { BabylonForm } from './form';
import { format, isComputersTurn, travel, type Session } from './session';
import { TableView } from './table';
import { describeMove, headline, howItEnds, markOf, prompt, variant, type Scene } from './words';

/** Long enough to see one move end before the next begins. */
const COMPUTER_PAUSE_MS = 600;
const LABELS_KEY = keyOf('babylon', 'labels');

export function createBabylonPanel(): Panel {
  let session: Session;
  let lifted: number | null = null;
  let wantsLabels = read(LABELS_KEY) !== null;
  let labels: Answer<'labels'> = null;
  let hasFailed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const view = new TableView(pick);
  const notices = new Notices(byId('notices-babylon'));
  const thinker = new Thinker(fail);
  const keeper = new Keeper(format, notices, (next) => {
    form.follow(next);
    show(next);
  });
  const form = new BabylonForm((next) => {
    keeper.replace(next);
    render(`New game. ${headline(scene())}`);
    view.focusFirst();
  });

  const scene = (): Scene => ({ session, lifted, labels, hasFailed });
  const present = () => session.history.present;
  const isWaiting = () => session.game.isOver(present()) || isComputersTurn(session);
  /** Before the player's first move, Undo takes back New game. */
  const undoesNewGame = () => keeper.canGoBack && !travel(session, 'undo') && !travel(session, 'redo');
  const trace = (code: string) => (byId('trace-babylon').textContent = code);
  const tell = (text: string, news = '') => announce(`${news} ${(byId('status-babylon').textContent = text)}`.trim());

  function render(news = ''): void {
    view.mark((index) => markOf(scene(), index));
    byId('turn').textContent = headline(scene());
    byId('variant').textContent = variant(session);
    byId('rules-babylon').textContent = howItEnds(session);
    byId('labels').ariaPressed = String(wantsLabels);
    setEnabled('undo-babylon', travel(session, 'undo') !== null || undoesNewGame());
    setEnabled('redo-babylon', travel(session, 'redo') !== null);
    const wayBack = lifted === null && undoesNewGame() ? ' Undo brings your last game back.' : '';
    tell(prompt(scene()) + wayBack, news);
  }

  function fail(message: string): void {
    hasFailed = true;
    render();
    const choices = {
      'Try again': () => refresh(),
      'Play on as two people': () => commit({ ...session, solver: 'none' }, ''),
    };
    notices.show('search', [`The search failed: ${message}.`], isComputersTurn(session) ? choices : undefined);
  }

  function stop(): void {
    clearTimeout(timer);
    thinker.cancel();
  }

  /** Sets the worker on whatever the position needs: the computer's move, or labels. */
  function think(): void {
    stop();
    const { game, level, seed } = session;
    const position = { description: game.description, state: present() };
    if (byId('game-babylon').hidden || game.isOver(present()) || hasFailed) return;
    if (isComputersTurn(session)) {
      const ask = () =>
        level === 'perfect'
          ? thinker.ask('solverMove', position, playComputersMove)
          : thinker.ask('botMove', { ...position, level: Number(level), seed }, playComputersMove);
      // The computer's move is made in the tab that the player is looking at, not in every one that follows it.
      if (!document.hidden) timer = setTimeout(ask, COMPUTER_PAUSE_MS);
    } else if (wantsLabels && !labels) {
      byId('status-babylon').textContent = 'Solving every move…';
      thinker.ask('labels', position, showLabels);
    }
  }

  function showLabels(analysis: Answer<'labels'>): void {
    if (!analysis) return tell('This position is too large to label quickly. Try again after a move or two.');
    labels = analysis;
    const solved = count(labels.moves.length, 'move');
    trace(`analyzeAsync(game, state)\n// ${solved} solved\n// ${formatNumber(labels.nodes)} positions visited`);
    render();
  }

  /** Forgets what the worker has said, a failure too, and asks it again. */
  function refresh(news = ''): void {
    labels = null;
    hasFailed = false;
    notices.hide('search');
    render(`${news} ${headline(scene())}`);
    think();
  }

  function show(next: Session, news = '', move?: BabylonMove): void {
    session = next;
    lifted = null;
    view.draw(present(), move);
    const code = `'${session.game.format(present())}'`;
    trace(move ? `game.play(state, { from: ${move.from}, onto: ${move.onto} })\n// ${code}` : `game.parse(${code})`);
    refresh(news);
  }

  function commit(next: Session, news: string, move?: BabylonMove): void {
    if (!isComputersTurn(session)) notices.hide('share');
    keeper.keep(next);
    show(next, news, move);
  }

  function play(move: BabylonMove): void {
    const history = withHistory(session.game).play(session.history, move);
    commit({ ...session, history }, describeMove(session, move), move);
  }

  function playComputersMove({ bestMove, ranOutOfTime }: Answer<'solverMove'>): void {
    play(bestMove!);
    if (ranOutOfTime) tell('The solver ran out of time, so that move was a guess.', headline(scene()));
  }

  function setLifted(index: number | null): void {
    if (index === lifted) return;
    lifted = index;
    render(index === null ? 'Put back.' : `Lifted stack ${index + 1}.`);
  }

  /** The stacks may reach further down than the screen. */
  function turnDown(reason: string): void {
    tell(reason);
    byId('status-babylon').scrollIntoView({ block: 'nearest' });
  }

  function lift(index: number): boolean {
    if (isWaiting()) announce(headline(scene()));
    else if (session.game.legalMoves(present()).some(({ from }) => from === index)) setLifted(index);
    else turnDown('That stack has nowhere to go.');
    return lifted === index;
  }

  function put(from: number, onto: number | null): void {
    if (from !== lifted) return;
    if (onto === null || onto === from) return setLifted(null);
    const reason = session.game.whyIllegal(present(), { from, onto });
    if (reason === null) play({ from, onto });
    else turnDown(`Not there: ${reason}.`);
  }

  function pick(index: number): void {
    if (lifted === null) lift(index);
    else put(lifted, index);
  }

  function undoOrRedo(way: 'undo' | 'redo'): void {
    const next = travel(session, way);
    if (next) commit(next, way === 'undo' ? 'Undone.' : 'Redone.');
    else if (way === 'undo' && undoesNewGame()) keeper.goBack();
    else tell(`Nothing to ${way}.`);
  }

  function toggleLabels(): void {
    wantsLabels = !wantsLabels;
    write(LABELS_KEY, wantsLabels ? 'on' : null);
    refresh();
  }

  onDrag(byId('stacks'), { lift, drop: put });
  document.addEventListener('visibilitychange', think);
  onClick('undo-babylon', () => undoOrRedo('undo'));
  onClick('redo-babylon', () => undoOrRedo('redo'));
  onClick('labels', toggleLabels);
  onClick('share-babylon', () => keeper.share(session));

  const keys = {
    arrowleft: () => view.moveFocus(-1),
    arrowright: () => view.moveFocus(1),
    arrowup: () => view.changeRow(-1),
    arrowdown: () => view.changeRow(1),
    escape: () => setLifted(null),
    u: () => undoOrRedo('undo'),
    r: () => undoOrRedo('redo'),
    l: toggleLabels,
  };
  return { enter: (link) => keeper.open(link), leave: stop, keys: () => keys };
}
