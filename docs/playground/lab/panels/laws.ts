import { byId, count, element } from '../../dom';
import { Sandbox } from '../sandbox';
import type { Drawing, RuleReport, Verdict } from '../worker/laws/check';
import type { Editor } from './editor';

const RESULTS = { holds: '✓ holds', broken: '✗ broken', unchecked: 'not checked' };

/** The list may be out of sight while the reader types, so the summary also stands under the editor. */
function tell(summary: string): void {
  for (const id of ['laws-summary', 'laws-news']) byId(id).textContent = summary;
}

function testFor(reports: readonly RuleReport[]): string {
  const calls = reports.flatMap(({ test, verdicts }) => {
    if (!test) return [];
    const broken = verdicts.filter(({ result, optional }) => result === 'broken' && optional);
    const skip = `// If you break it on purpose: skip: [${broken.map(({ law }) => `'${law}'`).join(', ')}]\n`;
    return `${broken.length > 0 ? skip : ''}${test.call}`;
  });
  const checks = reports.flatMap(({ test }) => test?.check ?? []).join(', ');
  return [`import { ${checks} } from 'tilemerge/testing';`, "import { game } from './rule.js';", '', ...calls].join(
    '\n',
  );
}

function summarize(reports: readonly RuleReport[]): string {
  const verdicts = reports.flatMap(({ verdicts }) => verdicts);
  const broken = verdicts.filter(({ result }) => result === 'broken').length;
  return broken === 0
    ? `All ${verdicts.length} laws hold.`
    : `${count(broken, 'law')} ${broken === 1 ? 'is' : 'are'} broken.`;
}

/** The laws have a worker of their own, so the game can be played while they are checked. */
export class LawsPanel {
  private sandbox: Sandbox | undefined;

  constructor(private readonly editor: Editor) {}

  clear(): void {
    this.sandbox?.close();
    for (const id of ['laws', 'laws-fault', 'test']) byId(id).replaceChildren();
    tell('');
    byId('own-test').hidden = true;
  }

  check(code: string): void {
    this.clear();
    tell('Checking the laws…');
    let reports: readonly RuleReport[] = [];
    const sandbox = (this.sandbox = new Sandbox(code));
    sandbox.ask('checkLaws', null, {
      progress: (latest) => this.render((reports = latest)),
      done() {
        sandbox.close();
        tell(summarize(reports));
      },
      failed: (fault) => {
        sandbox.close();
        tell('The check of the laws did not finish.');
        byId('laws-fault').replaceChildren(this.editor.describe(fault));
      },
    });
  }

  private render(reports: readonly RuleReport[]): void {
    const lists = reports.flatMap(({ title, verdicts }) => [
      element('h3', '', title),
      element('ul', '', ...verdicts.map((verdict) => this.describe(verdict))),
    ]);
    byId('laws').replaceChildren(...lists);
    byId('test').textContent = testFor(reports);
    byId('own-test').hidden = !reports[0]?.test;
  }

  private describe({ law, says, result, optional, counterexample }: Verdict): HTMLElement {
    const text = element('p', '', element('code', '', law), ` ${says}`);
    const item = element('li', result, element('b', 'result', RESULTS[result]), text);
    item.dataset.law = law;
    if (counterexample) {
      const { drawings } = counterexample;
      const advice = optional ? ['A fair rule may break this law on purpose.'] : [];
      const caption = element('figcaption', '', this.editor.describe(counterexample, ...advice));
      item.append(element('figure', '', ...drawings.map((drawing) => this.draw(drawing)), caption));
    }
    return item;
  }

  private draw({ before, after }: Drawing): HTMLElement {
    const spell = (cells: readonly number[]): string => cells.map((value) => value || 'empty').join(', ');
    const drawing = element('div', 'drawing', this.drawLine(before), '→', this.drawLine(after));
    drawing.role = 'img';
    drawing.ariaLabel = `${spell(before)} ${after ? `becomes ${spell(after)}` : 'gets no answer that can be drawn'}`;
    return drawing;
  }

  private drawLine(cells: readonly number[] | undefined): HTMLElement {
    const chips = cells?.map((value) =>
      value ? element('span', 'chip', String(value)) : element('span', 'chip empty'),
    );
    return element('span', 'cells', ...(chips ?? [element('span', 'chip empty', '?')]));
  }
}
