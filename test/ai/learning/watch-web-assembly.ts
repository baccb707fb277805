import { vi } from 'vitest';

/** Counts the calls that reach WebAssembly. */
export function watchWebAssembly() {
  const seen = { calls: 0 };
  const { Instance } = WebAssembly;
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (...given) {
    const counted = Object.entries(new Instance(...given).exports).map(([name, compiled]) => [
      name,
      (...values) => (seen.calls++, compiled(...values)),
    ]);
    return { exports: Object.fromEntries(counted) };
  });
  return seen;
}
