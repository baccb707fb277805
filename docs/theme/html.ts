// Helpers for the HTML that typedoc writes.
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** The text that a reader sees, with its line breaks. */
export function codeOf(html: string): string {
  return html
    .replace(/<br\/>|<\/t[dh]>/g, '\n')
    .replace(/<button[^>]*>.*?<\/button>|<[^>]*>/g, '')
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .trim();
}

/** The text that a reader sees, on one line. */
export function textOf(html: string): string {
  return codeOf(html).replace(/\s+/g, ' ');
}

export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

/** The way from a page to the top of the site, such as `../`. */
export function rootOf(pageUrl: string): string {
  return '../'.repeat(pageUrl.split('/').length - 1);
}
