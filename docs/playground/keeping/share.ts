import { element } from '../dom';
import type { Notices } from '../notices';
import { writeLink } from './links';

/** Shows a link and copies it. The focus goes to it only if the player has to do the copying. */
export async function offerLink(notices: Notices, fields: Record<string, string>): Promise<void> {
  const field = Object.assign(element('input', ''), { readOnly: true, value: writeLink(fields), ariaLabel: 'Link' });
  const text = element('span', '', 'A link to this game:');
  // Shown before the clipboard answers, so that a move by the player in the meantime takes it away again.
  notices.show('share', [text, field]);
  try {
    await navigator.clipboard.writeText(field.value);
    text.textContent = 'The link is on the clipboard.';
  } catch {
    text.textContent = 'Copy this link.';
    field.focus();
    field.select();
  }
}
