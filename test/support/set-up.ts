import fc from 'fast-check';
import {afterAll, afterEach} from 'vitest';
import {closeWindows, removeScratchFolders} from './scratch.ts';

fc.configureGlobal({seed: 20261225});
afterEach(closeWindows);
afterAll(removeScratchFolders);
