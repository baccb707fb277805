import * as core from 'tilemerge';
import * as game2048 from 'tilemerge/2048';
import * as ai from 'tilemerge/ai';
import * as babylon from 'tilemerge/babylon';
import * as referee from 'tilemerge/referee';
import * as search from 'tilemerge/search';
import * as view from 'tilemerge/view';
import play from './play.cjs';

export const modules = { core, game2048, babylon, search, ai, referee, view };
export const end = play(modules);
