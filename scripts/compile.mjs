// Builds the library, the command and the web app into dist/, and prints only what goes wrong.
import * as tsdown from 'tsdown';
import * as vite from 'vite';

const { npm_command, npm_config_ignore_scripts } = process.env;
// npm 10 runs this when it packs, even if told not to.
if (!(npm_command === 'pack' && npm_config_ignore_scripts === 'true')) {
  await tsdown.build({ logLevel: 'error' });
  await vite.build({ logLevel: 'warn' });
}
