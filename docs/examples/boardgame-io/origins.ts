// Which web pages may use the server. CORS alone would not do: it stops neither a WebSocket nor a form's POST.
import type { IncomingMessage } from 'node:http';

const THIS_MACHINE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

function checkOrigin(text: string) {
  // An app's own scheme, such as capacitor://localhost, has the origin 'null' in the eyes of URL.
  const isExact = URL.canParse(text) && [text, 'null'].includes(new URL(text).origin);
  if (isExact && /^[^/]+:\/\/[^/*]+$/.test(text)) return text;
  throw new Error(`An origin must be written like https://example.com:8443, with no path, but one is "${text}"`);
}

export type OriginPolicy = ReturnType<typeof originPolicy>;

/** Without a list, the pages that this machine serves. */
export function originPolicy(listed?: string[]) {
  const origins = listed?.map(checkOrigin) ?? [THIS_MACHINE];

  function admits({ headers: { origin }, url }: IncomingMessage) {
    // A client that is no browser names no origin. Nor does a page that polls a socket by JSONP, which `j` asks for.
    if (origin === undefined) return !new URLSearchParams(url!.replace(/^[^?]*/, '')).has('j');
    return listed ? listed.includes(origin) : THIS_MACHINE.test(origin);
  }

  return { origins, admits };
}
