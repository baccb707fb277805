// Runs in the page, after typedoc's script. The layout must be final before the jump to a section, or the section moves.
import { fitTables } from './tables';

declare global {
  interface Window {
    app?: { showPage(): void };
  }
}

/** typedoc looks for the fragment without decoding it, and so misses a name that is not ASCII. */
function linkedSection(): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

function jump(): void {
  linkedSection()?.scrollIntoView({ behavior: 'instant' });
}

// typedoc hides the page while its menu loads, and a hidden table cannot be measured.
window.app?.showPage();
fitTables();
jump();

// A picture takes its room only when it arrives. A reader who has scrolled by then is left alone.
const landedAt = scrollY;
addEventListener('load', () => {
  if (scrollY === landedAt) jump();
});
