import { create2048 } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { command, scratchFile } from '../host';

const game = create2048({ size: 2 });
const utf32 = (text) => Buffer.from(Uint32Array.from(`\ufeff${text}`, (letter) => letter.codePointAt(0)).buffer);

test.each([
  ['UTF-16LE without a mark', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE without a mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['UTF-32', utf32],
])('%s is refused by every reader', async (_, encode) => {
  const save = scratchFile(encode(game.save(game.start())));
  for (const [args, text = ''] of [
    ['hint', 'My board\n2 .\n4 8\n\n4 4\n. 2\n'],
    ['play 2048', '# opening\nleft\n'],
    ['play babylon', '0 1\n'],
    ['solve', 'Y GW BBY\n'],
    [`play 2048 --load ${save}`],
    [`review ${save}`],
    [`verify ${save} --digest ${'0'.repeat(64)}`],
  ]) {
    expect(await command(args, encode(text)), args).toMatchObject({
      status: 1,
      err: expect.stringMatching(/NUL characters.*UTF-16/),
    });
  }
});

test('a legacy code page does no harm in a caption or a comment, and is refused in a cell', async () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  expect(await command('hint', latin1('Partie de Zoë\n2 .\n4 8'))).toEqual(await command('hint', '2 .\n4 8'));
  expect(await command('play 2048 --seed 1', latin1('left # é'))).toEqual(await command('play 2048 --seed 1', 'left'));
  expect((await command('hint', latin1('· ·\n4 8\n2 2'))).err).toContain('row 1, column 1');
});
