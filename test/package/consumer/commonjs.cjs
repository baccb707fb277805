exports.modules = {
  core: require('tilemerge'),
  game2048: require('tilemerge/2048'),
  babylon: require('tilemerge/babylon'),
  search: require('tilemerge/search'),
  ai: require('tilemerge/ai'),
  referee: require('tilemerge/referee'),
  view: require('tilemerge/view'),
};
exports.end = require('./play.cjs')(exports.modules);
