import { byId, count, element } from '../../dom';
import { Sandbox } from '../sandbox';
import type { Drawing, RuleReport, Verdict } from '../worker/laws';
import type { Editor } from './editor';

const RESULTS = { holds: '✓ holds', broken: '✗ broken', unchecked: 'not checked' };

function drawLine(cells: readonly number[] | undefined): HTMLElement {
  const drawCell = (value: number): HTMLElement => {
    const cell = element('span', value ? 'chip' : 'chip empty', value ? String(value) : '');
    if (value) cell.dataset.shade = String(Math.min(12, Math.floor(Math.log2(value)) + 1));
    return cell;
  };
  return element('span', 'cells', ...(cells?.map(drawCell) ?? [element('span', 'chip empty', '?')]));
}

function draw({ before, after }: Drawing): HTMLElement {
  const spell = (cells: readonly number[]): string => cells.map((value) => value || 'empty').join(', ');
  const drawing = element('div', 'drawing', drawLine(before), '→', drawLine(after));
  drawing.role = 'img';
  drawing.ariaLabel = `${spell(before)} ${after ? `becomes ${spell(after)}` : 'gets no sound answer'}`;
  return drawing;
}

function testFor(reports: readonly RuleReport[]): string {
  const calls = reports.map(({ test, verdicts }) => {
    const broken = verdicts.filter(({ result, optional }) => result === 'broken' && optional);
    const skip = `// If you break it on purpose: skip: [${broken.map(({ law }) => `'${law}'`).join(', ')}]\n`;
    return `${broken.length > 0 ? skip : ''}${test.check}(${test.rule}, { ${test.options} });`;
  });
  const checks = reports.map(({ test }) => test.check).join(', ');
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
    byId('laws-summary').textContent = 'They are checked when the code runs.';
    byId('own-test').hidden = true;
  }

  check(code: string): void {
    this.clear();
    byId('laws-summary').textContent = 'Checking…';
    let reports: readonly RuleReport[] = [];
    const sandbox = (this.sandbox = new Sandbox(code));
    sandbox.ask('checkLaws', null, {
      progress: (latest) => this.render((reports = latest)),
      done() {
        sandbox.close();
        byId('laws-summary').textContent = summarize(reports);
      },
      failed: (fault) => {
        sandbox.close();
        byId('laws-summary').textContent = 'The check did not finish.';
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
    byId('own-test').hidden = false;
  }

  private describe({ law, says, result, optional, counterexample }: Verdict): HTMLElement {
    const text = element('p', '', element('code', '', law), ` ${says}`);
    const item = element('li', result, element('b', 'result', RESULTS[result]), text);
    item.dataset.law = law;
    if (counterexample) {
      const { drawings } = counterexample;
      const advice = optional ? ['A fair rule may break this law on purpose.'] : [];
      const caption = element('figcaption', '', this.editor.describe(counterexample, ...advice));
      item.append(element('figure', '', ...drawings.map(draw), caption));
    }
    return item;
  }
}
