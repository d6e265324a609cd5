import {crossOut, mkShadowString, printSpaced, uncover} from '../engine/board.ts';

/** The course's first exercise: each helper at work. */
export function demoText(): string {
  const word = 'housepet';
  const shadow = mkShadowString(word);
  const withE = uncover(word, shadow, 'e');
  const withQ = uncover(word, withE, 'q');
  const remark = (before: string, after: string, letter: string): string =>
    `${after} there were ${after === before ? 'not ' : ''}${letter}'s!`;
  const sentence = 'Go get good food!';
  const withoutO = crossOut('o', sentence);
  return [
    'Testing printSpaced...',
    ...['wash', 'HelloWorld!'].map((text) => `[${printSpaced(text)}]`),
    '',
    'Testing mkShadowString...',
    ...['food', 'require'].flatMap((text) => [`original: ${text}`, `  shadow: ${mkShadowString(text)}`]),
    '',
    'Testing uncover...',
    word,
    shadow,
    remark(shadow, withE, 'e'),
    remark(withE, withQ, 'q'),
    '',
    'Testing crossOut...',
    sentence,
    withoutO,
    crossOut('g', withoutO),
    '',
  ].join('\n');
}
