// The page reads nothing from its address, so a link cannot bring code.
import { byId, element, onClick, setEnabled } from '../dom';
import { Notices } from '../notices';
import { followDocsTheme } from '../theme';
import { Drafts, EXAMPLES } from './drafts';
import { LabBoard } from './panels/board';
import { download } from './panels/download';
import { Editor } from './panels/editor';
import { GamePanel } from './panels/game';
import { LawsPanel } from './panels/laws';
import { LearningPanel } from './panels/learning';
import { Players } from './players';
import { Sandbox } from './sandbox';
import { Store } from './store';

/** The code runs once the typing has paused for this long. */
const TYPING_PAUSE_MS = 800;

followDocsTheme();
LabBoard.leaveKeysToScrolling();

const notices = new Notices(byId('notices'));
const store = new Store(() =>
  notices.show('storage', [
    "This browser's storage is blocked or full. The lab works, but a reload will lose your changes, so copy your code first.",
  ]),
);
const players = new Players(() =>
  notices.show('players', [
    'This browser cannot store the trained player. A reload will lose it, so download it first.',
  ]),
);
const drafts = new Drafts(store);
const editor = new Editor({ onEdit, onRun: run });
const game = new GamePanel(drafts, editor);
const laws = new LawsPanel(editor);
const learning = new LearningPanel(game, editor, players);

let loading: Sandbox | undefined;
let typing: ReturnType<typeof setTimeout> | undefined;
/** Whether some version of the chosen rule has loaded. */
let hasRun = false;
/** The code in the editor as a file for a project, once it has loaded. */
let file: string | undefined;

function tell(status: string | HTMLElement): void {
  byId('code-status').replaceChildren(typeof status === 'string' ? element('p', 'status', status) : status);
}

/** A worker that runs out of memory takes the tab with it. The mark that is left keeps a reload from doing so again. */
function markRunning(): void {
  store.set('running', Sandbox.isBusy ? drafts.name : null);
}

function cancelRun(): void {
  clearTimeout(typing);
  loading?.close();
  loading = file = undefined;
  byId('code-hint').replaceChildren();
}

/** The panels change over only once the new code has loaded, so a mistake leaves them working. */
function run(): void {
  cancelRun();
  tell('Loading…');
  editor.markLine();
  const sandbox = (loading = new Sandbox(editor.code));
  sandbox.ask('load', sandbox.code, {
    done(loaded) {
      loading = undefined;
      hasRun = true;
      ({ file } = loaded);
      tell('The code is running.');
      byId('code-hint').textContent = loaded.notes.join(' ');
      void learning.use(sandbox.code);
      game.play(sandbox, loaded.aim);
      laws.check(sandbox.code);
    },
    failed(fault) {
      sandbox.close();
      editor.markLine(fault.line);
      tell(editor.describe(fault, ...(hasRun ? ['The lab goes on with the last code that loaded.'] : [])));
    },
  });
  markRunning();
}

function runSoon(): void {
  cancelRun();
  tell('The code runs when you pause.');
  typing = setTimeout(run, TYPING_PAUSE_MS);
}

function onEdit(code: string): void {
  drafts.edit(code);
  listDrafts();
  runSoon();
}

function listDrafts(): void {
  byId('examples').replaceChildren(...EXAMPLES.map(({ name, about }) => new Option(`${name}: ${about}`, name)));
  for (const [id, isDeleted] of [
    ['own-rules', false],
    ['deleted-rules', true],
  ] as const) {
    const names = drafts.ownNames().filter((name) => drafts.isDeleted(name) === isDeleted);
    byId(id).replaceChildren(...names.map((name) => new Option(name, name)));
    byId(id).hidden = names.length === 0;
  }
  byId<HTMLSelectElement>('draft').value = drafts.name;
  byId('delete').hidden = drafts.isExample;
}

function showDraft(): void {
  cancelRun();
  hasRun = false;
  editor.code = drafts.code ?? '';
  editor.scrollToTop();
  listDrafts();
  void learning.use(undefined);
  laws.clear();
  game.clear();
}

function switchDraft(change: () => void): void {
  change();
  notices.hide(`deleted ${drafts.name}`);
  showDraft();
  run();
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(file ?? editor.code);
    byId('code-hint').textContent = 'The code is on the clipboard.';
  } catch {
    byId('code-hint').textContent = 'This browser does not let the page copy. The code is selected for you to copy.';
    editor.selectAll();
  }
}

byId('draft').addEventListener('change', () =>
  switchDraft(() => drafts.choose(byId<HTMLSelectElement>('draft').value)),
);
onClick('run', run);
onClick('stop', Sandbox.stopAll);
onClick('copy', copy);
onClick('download', () => download('rule.ts', file ?? editor.code));
onClick('delete', () =>
  switchDraft(() => {
    const { name } = drafts;
    drafts.remove();
    const topic = `deleted ${name}`;
    notices.show(topic, [`“${name}” is now under “Deleted rules” in the list.`], {
      'Bring it back': () => switchDraft(() => drafts.choose(name)),
      'Delete for good'() {
        notices.hide(topic);
        drafts.erase(name);
        listDrafts();
      },
      Dismiss: () => notices.hide(topic),
    });
    byId('draft').focus();
  }),
);

// Following another tab keeps this one from writing older code over it.
drafts.onChange((isChosen) => {
  listDrafts();
  if (!isChosen) return;
  if (drafts.code === null) return switchDraft(() => drafts.choose(EXAMPLES[0].name));
  editor.code = drafts.code;
  runSoon();
});

Sandbox.onStrayFault = (fault) => tell(editor.describe(fault));
Sandbox.onBusy = (busy) => {
  setEnabled('stop', busy);
  markRunning();
};
addEventListener('pagehide', () => Sandbox.isBusy && store.set('running', null));

const crashed = store.get('running') === drafts.name && !drafts.isExample;
showDraft();
const message = 'This code did not finish last time, or is busy in another tab, so it waits until you press Run';
if (crashed) tell(editor.describe({ message }));
else run();
