// Compares the built declarations with the reports in ./api. `npm run api -- --update` accepts a planned change.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const root = fileURLToPath(new URL('../..', import.meta.url));
const packageJsonFullPath = join(root, 'package.json');
const update = process.argv.includes('--update');
const { exports } = JSON.parse(readFileSync(packageJsonFullPath, 'utf8'));

for (const conditions of Object.values<{ import?: { types: string } }>(exports)) {
  if (!conditions.import) continue;
  const declarations = join(root, conditions.import.types);
  const name = basename(declarations, '.d.ts');
  const silent = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: 'preserve', lib: ['es2022', 'dom'], types: [] },
          files: [declarations],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(root, 'test/package/api'),
        reportTempFolder: join(tmpdir(), 'tilemerge-api'),
      },
      // typedoc checks the doc comments, and knows that entry points share types.
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  const { succeeded } = Extractor.invoke(config, { localBuild: update, printApiReportDiff: !update });
  const report = readFileSync(config.reportFilePath, 'utf8').replace(/^\s*(\/\/|>).*$/gm, '');
  if (/\bany\b/.test(report)) console.error(`${name}: the public API holds \`any\``);
  if (!succeeded || /\bany\b/.test(report)) process.exitCode = 1;
}
if (process.exitCode) console.error('If this change to the API is planned, run: npm run api -- --update');
