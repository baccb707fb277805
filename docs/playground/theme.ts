import { read } from './keeping/storage';

/** Where typedoc keeps the docs' setting: `light`, `dark` or `os`. */
const THEME_KEY = 'tsd-theme';

export function followDocsTheme(): void {
  function apply(): void {
    const theme = read(THEME_KEY);
    document.documentElement.style.colorScheme = theme === 'light' || theme === 'dark' ? theme : '';
  }
  apply();
  // The setting may change in another tab, or on a page from which Back leads here.
  for (const type of ['storage', 'pageshow']) addEventListener(type, apply);
}
