// Builds the library, the command and the web app into dist/, and prints only what goes wrong.
import * as tsdown from 'tsdown';
import * as vite from 'vite';

await tsdown.build({ logLevel: 'error' });
await vite.build({ logLevel: 'warn' });
