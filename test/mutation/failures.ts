// What the runs of one mutant after another do with a failing test file.
import { BaseSequencer, type Reporter, type TestModule, type TestSpecification, type Vitest } from 'vitest/node';

const latestFailures = new Map<string, number>();
const latestFailureOf = ({ moduleId }: TestSpecification) => latestFailures.get(moduleId) ?? 0;
let failures = 0;

/** Neighbouring mutants tend to fail the same file, and a run stops at its first failure. */
export class LatestFailureFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).reverse().sort((a, b) => latestFailureOf(b) - latestFailureOf(a));
  }
}

export class FailureReporter implements Reporter {
  vitest!: Vitest;

  onInit(vitest: Vitest) {
    this.vitest = vitest;
  }

  onTestModuleEnd(module: TestModule) {
    if (module.ok()) return;
    latestFailures.set(module.moduleId, ++failures);
    if (module.errors().length > 0) this.countAsFailedTest(module);
  }

  /** Stryker looks only at tests. A mutant that makes a file throw while it loads leaves none, and would survive. */
  countAsFailedTest({ moduleId }: TestModule) {
    for (const file of this.vitest.state.getFiles([moduleId])) {
      file.tasks.push({ type: 'test', name: 'the file loads', mode: 'run', file, result: file.result });
    }
    void this.vitest.cancelCurrentRun('test-failure');
  }
}
