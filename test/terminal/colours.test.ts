import {expect, test} from 'vitest';
import {colourReducer, depthFor} from '../../source/terminal/colours.ts';
import {plainStyle, restyle} from '../../source/terminal/style.ts';

test.for([
  [{TERM: 'xterm-256color'}, 256],
  [{}, 256],
  [{TERM: 'linux'}, 16],
  [{TERM: 'screen.linux'}, 16],
  [{TERM: 'xterm-16color'}, 16],
  [{TERM: 'xterm-256color', FORCE_COLOR: '1'}, 16],
  [{TERM: 'linux', FORCE_COLOR: '2'}, 256],
  [{TERM: 'vt100'}, 0],
  [{NO_COLOR: '1'}, 0],
  [{NO_COLOR: ''}, 256],
  [{NODE_DISABLE_COLORS: '1'}, 0],
  [{FORCE_COLOR: '0'}, 0],
  [{FORCE_COLOR: 'false'}, 0],
])('%j paints with %i colours', ([env, depth]) => expect(depthFor(env)).toBe(depth));

const reduce = colourReducer(16);
const inSixteen = (...codes) =>
  reduce(codes.reduce((style, code) => restyle(style, code, 0, code.length), plainStyle));

test('in sixteen colours a pen never matches its paper, even where bright papers show dark', () => {
  const papers = new Map(
    Array.from({length: 256}, (_, colour) => [inSixteen(`48;5;${colour}`).paper, `48;5;${colour}`]),
  );
  expect(papers.size).toBe(16);
  for (const code of papers.values())
    for (let pen = 0; pen < 256; pen++) {
      const {ink, paper} = inSixteen(code, `38;5;${pen}`);
      expect(`${ink};${paper}`).toMatch(/^[39][0-7];(4|10)[0-7]$/);
      expect([paper - 10, paper - 70]).not.toContain(Number(ink));
    }
});

test('sky, sea, kraken, hull and sail keep their own hues', () => {
  expect([117, 25, 99, 172, 231].map((colour) => inSixteen(`48;5;${colour}`).paper)).toEqual([
    '106',
    '44',
    '105',
    '43',
    '107',
  ]);
});
