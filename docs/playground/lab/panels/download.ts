import { element } from '../../dom';

/** Long enough for a browser that first asks where to save the file. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(element('a', ''), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
