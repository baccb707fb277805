// Makes a highlighted page of each example file, which the browser would otherwise download.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import {
  DocumentReflection,
  normalizePath,
  type CommentDisplayPart,
  type ProjectReflection,
  type Reflection,
} from 'typedoc';
import ts from 'typescript';

export const EXAMPLES_TITLE = 'Example programs';
const FOLDER = 'docs/examples';
const FENCE = '`'.repeat(4);
const EXTENSION = /\.tsx?$/;

const pathOf = (file: string) => normalizePath(resolve(FOLDER, file));
const read = (file: string) => readFileSync(pathOf(file), 'utf8');
const text = (markdown: string): CommentDisplayPart => ({ kind: 'text', text: markdown });
const linkTo = (target: DocumentReflection): CommentDisplayPart => ({
  kind: 'inline-tag',
  tag: '@link',
  text: target.name,
  target,
});
const listing = (file: string): CommentDisplayPart => ({
  kind: 'code',
  text: `${FENCE}${posix.extname(file).slice(1)}\n${read(file)}${FENCE}`,
});

/** The comment that a file begins with. */
function summaryOf(file: string): string {
  return /^(?:\/\/.*\n)*/
    .exec(read(file))![0]
    .replace(/^\/\/ ?/gm, '')
    .replaceAll('\n', ' ')
    .trim();
}

/** The other files of a program: those in the folder of its name, and all that it imports. */
function partsOf(program: string, files: string[]): string[] {
  const folder = `${program.replace(EXTENSION, '')}/`;
  const found = new Set([program, ...files.filter((file) => file.startsWith(folder))]);
  for (const file of found) {
    for (const { fileName } of ts.preProcessFile(read(file)).importedFiles) {
      const imported = posix.join(posix.dirname(file), fileName).replace(EXTENSION, '');
      const match = files.find((other) => other.replace(EXTENSION, '') === imported);
      if (match && fileName.startsWith('.')) found.add(match);
    }
  }
  return [...found].slice(1);
}

export function isExamplePage(model: Reflection): boolean {
  return model.getFullName().startsWith(EXAMPLES_TITLE);
}

export function addExamplePages(project: ProjectReflection): void {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .map((file) => normalizePath(file))
    .filter((file) => EXTENSION.test(file))
    .sort();
  const pages = new Map<string, DocumentReflection>();

  function addPage(parent: ProjectReflection | DocumentReflection, file: string, title = file): DocumentReflection {
    const page = new DocumentReflection(title, parent, [text(`# ${title}\n\n`)], {});
    parent.addChild(page);
    project.registerReflection(page, undefined, pathOf(file));
    pages.set(file, page);
    return page;
  }

  function standFor(folder: string, page: DocumentReflection): void {
    if (!existsSync(pathOf(folder))) return;
    for (const end of ['', '/']) project.files.registerReflectionPath(normalizePath(pathOf(folder) + end), page);
  }

  const index = addPage(project, '', EXAMPLES_TITLE);
  standFor('', index);
  index.content.push(text(`Whole programs to read and copy, from \`${FOLDER}\`. They use only the public API.\n`));

  for (const program of files.filter((file) => !file.includes('/'))) {
    const page = addPage(index, program);
    const parts = partsOf(program, files);
    standFor(program.replace(EXTENSION, ''), page);
    index.content.push(text('\n- '), linkTo(page), text(`: ${summaryOf(program)}`));
    page.content.push(text(`${summaryOf(program)}\n\n`));
    if (parts.length > 0) page.content.push(text(`It has ${parts.length + 1} files, which are all on this page.\n\n`));
    page.content.push(listing(program));
    for (const part of parts) {
      page.content.push(text(`\n\n## ${part}\n\n`), listing(part));
      if (!pages.has(part))
        addPage(page, part).content.push(text('Part of '), linkTo(page), text('.\n\n'), listing(part));
    }
  }

  for (const file of files.filter((name) => !pages.has(name))) {
    const page = addPage(index, file);
    page.content.push(text(`${summaryOf(file)}\n\n`), listing(file));
    index.content.push(text('\n- '), linkTo(page), text(`: ${summaryOf(file)}`));
  }
}
