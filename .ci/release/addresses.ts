/**
 * The address that package.json gives for a git remote, or null if the remote is not on a named host. It is built from
 * the host and the path alone, so a user name, password or token in the remote is never published.
 */
export function repositoryUrlOf(remote: string): string | null {
  const shortSsh = remote.includes('://') ? null : /^(?:[^/]*@)?([^@/:]+):\/?([^@]+)$/.exec(remote);
  const written = shortSsh ? `ssh://${shortSsh[1]}/${shortSsh[2]}` : remote.replace(/^git\+/, '');
  if (!URL.canParse(written)) return null;
  const { protocol, host, hostname, pathname } = new URL(written);
  const path = pathname.replace(/(\.git)?\/*$/, '');
  // A host without a dot is an alias from someone's SSH settings, or a drive letter.
  if (!/^(https?|ssh|git):$/.test(protocol) || !hostname.includes('.') || !/^(\/[\w.~%+-]+)+$/.test(path)) return null;
  // The port of an SSH or git server is not that of its web pages.
  return protocol.startsWith('http') ? `git+${protocol}//${host}${path}.git` : `git+https://${hostname}${path}.git`;
}

export function isOnThisMachine(registry: string): boolean {
  return URL.canParse(registry) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(registry).hostname);
}
