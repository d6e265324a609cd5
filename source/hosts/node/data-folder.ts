import {resolve} from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.WORD_KRAKEN_HOME || envPaths('word-kraken', {suffix: ''}).data);
}
