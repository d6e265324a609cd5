import {rmSync} from 'node:fs';
import fc from 'fast-check';
import {afterAll} from 'vitest';
import {scratchRoot} from './scratch.ts';

fc.configureGlobal({seed: 20261225});

// Even a test that forgets to choose a data folder cannot reach the real one.
process.env.WORD_KRAKEN_HOME = scratchRoot;
afterAll(() => rmSync(scratchRoot, {recursive: true, force: true}));
