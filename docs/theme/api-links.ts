// Turns a name in a code span into a link to the reference, so that the Markdown needs no address of the site.
import {
  ReflectionKind,
  type DeclarationReflection,
  type ProjectReflection,
  type Reflection,
  type Router,
} from 'typedoc';
import { rootOf, textOf } from './html';

const ERRORS_TITLE = 'Errors';

/** A code span, or something in which a code span must not become a link. */
const SPAN = /<(a|pre|h[1-6])[\s>].*?<\/\1>|<code>([^<]*)<\/code>/gs;

/** typedoc needs `{@link tilemerge!name}` for a name of another entry point, and would show it so. */
export function dropModulePrefixes(html: string): string {
  return html.replace(/(<a [^>]*>)[\w/]+!(?=\w)/g, '$1');
}

/** The members that an export declares itself. */
export function membersOf(owner: DeclarationReflection): DeclarationReflection[] {
  const members = owner.children ?? (owner.type?.type === 'reflection' ? owner.type.declaration.children : []);
  return (members ?? []).filter((member) => !member.inheritedFrom && !member.kindOf(ReflectionKind.Constructor));
}

function originOf(member: DeclarationReflection): DeclarationReflection {
  const inherited = member.inheritedFrom?.reflection;
  return inherited?.isDeclaration() ? originOf(inherited) : member;
}

/** Each error code leads to its section of the page on errors. */
function errorCodeUrls(
  project: ProjectReflection,
  exports: DeclarationReflection[],
  router: Router,
): [string, string][] {
  const page = project.documents!.find(({ name }) => name === ERRORS_TITLE)!;
  const union = exports.find(({ name }) => name === 'ErrorCode')!.type!;
  const codes = union.toString().match(/[\w-]+/g)!;
  return codes.map((code) => [code, `${router.getFullUrl(page)}#${code}`]);
}

export function createApiLinker(project: ProjectReflection, router: Router): (html: string, pageUrl: string) => string {
  const modules = project.children!;
  const exports = modules.flatMap(({ children = [] }) => children);
  const members = exports.flatMap((owner) => membersOf(owner).map((member) => ({ owner, member })));
  const entry = (reflection: Reflection): [string, string] => [reflection.name, router.getFullUrl(reflection)];
  const fixedUrls = new Map([...modules.map(entry), ...errorCodeUrls(project, exports, router)]);
  const exportUrls = new Map(exports.map(entry));

  /** `state.board` may as well mean the `board` that a state inherits from a type of another name. */
  function isAlsoInherited(object: string, member: DeclarationReflection): boolean {
    const types = exports.filter(({ name }) => name.toLowerCase().includes(object.toLowerCase()));
    const namesakes = types.flatMap(({ children = [] }) => children).filter(({ name }) => name === member.name);
    return namesakes.some((other) => originOf(other) !== member);
  }

  /** `referee.view` is a member of `Referee`, and `game.step` of the only type with "game" in its name that has it. */
  function memberUrl(object: string, name: string): string | undefined {
    const candidates = members.filter(
      ({ owner, member }) => member.name === name && owner.name.toLowerCase().includes(object.toLowerCase()),
    );
    const exact = candidates.find(({ owner }) => owner.name.toLowerCase() === object.toLowerCase());
    const found =
      exact ?? (candidates.length === 1 && !isAlsoInherited(object, candidates[0]!.member) ? candidates[0] : undefined);
    return found && router.getFullUrl(router.hasUrl(found.member) ? found.member : found.owner);
  }

  function urlOf(span: string, imported: Set<string>): string | undefined {
    if (fixedUrls.has(span)) return fixedUrls.get(span);
    const [, object, name] = /^(?:(\w+)\.)?(\w+)(?:\(.*\))?$/.exec(span) ?? [];
    if (!name) return undefined;
    if (object) return memberUrl(object, name);
    // A plain word such as `search` or `boards` may as well be a folder or an option, unless the page imports it.
    if (/^[a-z]+$/.test(name)) return imported.has(name) || span.includes('({') ? exportUrls.get(name) : undefined;
    return exportUrls.get(name) ?? memberUrl('', name);
  }

  return (html, pageUrl) => {
    const imports = textOf(html).match(/import \{[^}]*\} from 'tilemerge/g) ?? [];
    const imported = new Set(imports.flatMap((statement) => statement.split(/\W+/)));
    return html.replace(SPAN, (whole, _, span: string | undefined) => {
      const url = span && urlOf(textOf(span), imported);
      return url && url !== pageUrl ? `<a class="api-link" href="${rootOf(pageUrl)}${url}">${whole}</a>` : whole;
    });
  };
}
