// Runs before a plain `npm publish`, which would not fill in `repository`.
import { isOnThisMachine } from './addresses';

if (!isOnThisMachine(process.env.npm_config_registry ?? '')) {
  console.error('Publish with npm run release, which fills in the repository.');
  process.exitCode = 1;
}
