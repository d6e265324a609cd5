import {stripVTControlCharacters} from 'node:util';
import {Box, render, Text} from 'ink';
import stringWidth from 'string-width';
import {afterAll, beforeAll, expect, test, vi} from 'vitest';
import {menuOf} from '../../source/app/menus.ts';
import {getRandomWord, seededRandom} from '../../source/engine/random.ts';
import {viewOf} from '../../source/engine/view.ts';
import {languageTags} from '../../source/messages/languages.ts';
import {subjectTallies} from '../../source/progress/totals.ts';
import {FrameStream, KeyStream} from '../../source/terminal/ink-streams.ts';
import {App} from '../../source/ui/app.tsx';
import {Drawing} from '../../source/ui/components/drawing.tsx';
import * as screens from '../../source/ui/current-screen.tsx';
import {run} from '../support/command.ts';
import {showComponent} from '../support/component.tsx';
import {confinedTo, optionsFor} from '../support/player.ts';
import {scratchFolder} from '../support/scratch.ts';
import {idle, mockTerminal} from '../support/screens.tsx';

const watched = {state: undefined, page: {current: null}};

// The monkey sees only frames, but the test needs to know which screens and modes it has been through.
beforeAll(() => {
  const {CurrentScreen} = screens;
  const spy = vi.spyOn(screens, 'CurrentScreen', 'get').mockReturnValue(({state}) => {
    watched.state = state;
    return (
      <Box ref={watched.page} flexDirection="column">
        <CurrentScreen state={state} />
      </Box>
    );
  });
  return () => spy.mockRestore();
});

const [up, down, right, left] = [...'ABCD'].map((code) => `\x1b[${code}`);
const esc = '\x1b[27u';
const navigation = [up, down, down, right, left, '\r', '\r', '\r', '\r', '\t', esc];
const typing = [...'eaoisnrtlzqxjkwvyfgbñéßЖ?123 ', '\b', '\x1b[3~', '\x15', '\x17'];
const sizes = [
  [40, 12],
  [40, 12],
  [80, 24],
  [80, 24],
  [59, 17],
  [100, 32],
  [120, 36],
  [160, 45],
  [200, 13],
  [40, 44],
  [100, 28],
  [85, 62],
  [30, 9],
];
const lists = scratchFolder({
  'Week 1.csv': 'word,clue\nox,a farm animal\ncœur (m.),heart\n2024,a year\n',
  'bad.txt': '\n',
});
const pastes = ['x', 'sea horse', '日本語', 'long '.repeat(60), `${lists}/Week 1.csv`];

const textOf = ({nodeValue, childNodes}) => nodeValue ?? childNodes.map(textOf).join('');

/** Each line of text on a page, with its row and the columns that it covers. */
function spansIn(node, top = 0, left = 0) {
  const [row, start] = [top + node.yogaNode.getComputedTop(), left + node.yogaNode.getComputedLeft()];
  if (node.nodeName !== 'ink-text') return node.childNodes.flatMap((child) => spansIn(child, row, start));
  const width = node.yogaNode.getComputedWidth();
  // Art is drawn by a transform over blank lines, so what counts is the line that the transform gives.
  return textOf(node)
    .split('\n')
    .map((line, down) => node.internal_transform?.(line, down) ?? line)
    .map((line, down) => ({row: row + down, start, end: start + Math.min(stringWidth(line), width)}));
}

const overlap = (one, other) =>
  one !== other && one.row === other.row && Math.max(one.start, other.start) < Math.min(one.end, other.end);

function overprintedIn(page) {
  const spans = page ? spansIn(page) : [];
  return spans.filter((one) => spans.some((other) => overlap(one, other)));
}

test.for([
  [0, 0],
  [-1, 2],
])('art that is moved by %i rows towards text overprints %i lines', async ([marginTop, count]) => {
  const page = {current: null};
  await showComponent(
    <Box ref={page} flexDirection="column">
      <Text>Some text</Text>
      <Box marginTop={marginTop}>
        <Drawing lines={['~~~~', '~~~~']} />
      </Box>
    </Box>,
  );
  expect(overprintedIn(page.current)).toHaveLength(count);
});

function expectConsistent(state) {
  const {screen, context} = state;
  if ('cursor' in screen) expect(menuOf(state, screen)[screen.cursor]).toBeDefined();
  const tallies = subjectTallies(context.progress, context.content.say);
  expect(tallies.reduce((sum, {played}) => sum + played, 0)).toBe(context.progress.played);
  if (!screen.step?.round) return;
  const {lives, maxLives, status} = viewOf(screen.step.round.game);
  expect(lives >= 0 && lives <= maxLives).toBe(true);
  expect(status === 'lost').toBe(lives === 0);
  expect(status === 'playing').toBe(['game', 'solve', 'pause'].includes(screen.name));
}

const seen = new Set();

async function monkey([args, lead = () => []], language, folder, seed, actions) {
  const random = seededRandom(seed);
  const any = (choices) => getRandomWord(choices, random);
  let [columns, rows] = any(sizes.slice(0, 4));
  let frame = '';
  const stdin = new KeyStream();
  const stdout = new FrameStream(
    () => ({columns, rows}),
    (next) => {
      frame = next;
    },
  );
  const asked = await optionsFor([...args, '--language', language, '--no-animation'], {folder});
  const options = {...confinedTo(lists)(asked), launchSeed: 1};
  const terminal = mockTerminal();
  const app = render(<App options={options} terminal={terminal} />, {
    stdin,
    stdout,
    debug: true,
    patchConsole: false,
  });
  const failure = app.waitUntilExit().then(
    () => null,
    (error) => error,
  );

  async function settle() {
    if (watched.state?.quitting && frame !== '') return;
    await idle();
    await vi.waitFor(() => expect(watched.state.task).toBeNull(), {interval: 1, timeout: 60_000});
    const {screen} = watched.state;
    seen
      .add(screen.name)
      .add(screen.step?.mode?.id)
      .add(screen.step?.title)
      .add(screen.step?.table?.focus?.on);
    expectConsistent(watched.state);
    const lines = stripVTControlCharacters(frame).split('\n');
    expect(frame, lines.join('\n')).not.toMatch(/ERROR|undefined|NaN|\[object/);
    const overprinted = overprintedIn(watched.page.current);
    expect(overprinted, `One text is printed over another:\n${lines.join('\n')}`).toEqual([]);
    expect(lines.length, lines.join('\n')).toBeLessThanOrEqual(rows);
    expect(Math.max(...lines.map((line) => stringWidth(line))), lines.join('\n')).toBeLessThanOrEqual(
      columns,
    );
  }

  function resize(size) {
    [columns, rows] = size;
    stdout.emit('resize');
  }

  async function choose(label) {
    const isThere = ({screen}) => menuOf(watched.state, screen)[screen.cursor].label.startsWith(label);
    for (let moves = 0; !isThere(watched.state); moves++) {
      expect(moves, `No row "${label}"`).toBeLessThan(30);
      stdin.deliver(down);
      await idle();
    }
    stdin.deliver('\r');
  }

  await settle();
  for (const step of lead(options.content.say)) {
    if (step.row) await choose(step.row);
    else stdin.deliver(step);
    await settle();
  }
  for (let count = 0; count < actions && !watched.state.quitting; count++) {
    const isTyping = ['game', 'solve', 'question'].includes(watched.state.screen.name);
    const draw = random() % 100;
    if (draw < 6) resize(any(sizes));
    else if (draw < 16)
      stdin.emit('click', {column: random() % columns, row: rows - 1 - (random() % Math.min(rows, 18))});
    else if (draw < 21) stdin.emit('paste', any(pastes));
    else if (draw < 22) stdin.emit('help');
    else stdin.deliver(any(draw < (isTyping ? 80 : 25) ? typing : navigation));
    await settle();
  }

  resize([80, 24]);
  await settle();
  for (let presses = 0; presses < 10 && !watched.state.quitting; presses++) {
    stdin.deliver(esc);
    await settle();
  }
  expect(watched.state.quitting ? 'intro' : watched.state.screen.name).toBe('intro');
  app.unmount();
  expect(await failure).toBeNull();
}

const picks = (...labels) => labels.map((row) => ({row}));
const giveUp = [esc, down, '\r'];
const week = `${lists}/Week 1.csv`;

/** Arguments, and the keys and rows that lead to a part of the game that chance alone seldom reaches. */
const starts = [
  [[], () => ['?', esc, '\r', '\r', '\r']],
  [[], ({stats, settings}) => [...picks(stats.title), esc, ...picks(settings.title)]],
  [[], ({duel}) => [...picks(duel.name), '\r', ...'fog', '\r', '\r', '\r']],
  [[], ({menus, learn}) => picks(menus.play, learn.row)],
  [
    [],
    ({preview}) => [{event: 'paste', value: week}, ...picks(preview.rows), esc, ...picks(preview.columns)],
  ],
  [['daily'], () => [...giveUp, '\t']],
  [['expedition'], () => ['\r']],
  [['expedition', '--rank', '2', '--player', 'Ben'], ({expedition}) => picks(expedition.changeRank)],
  [['lesson', '--subject', 'food', '--rounds', '2', '--teams', 'Owls,Foxes,Bees']],
  [
    ['lesson', '--subject', 'food', '--rounds', '1', '--player', 'Ana'],
    ({classroom}) => [...giveUp, '\r', esc, ...picks(classroom.name, classroom.rows.report[0]), '\r'],
  ],
  [['practice', '--subject', 'food']],
  [['challenge', run(['challenge'], 'ox\n\n').stdout.trim().split(' ').at(-1)]],
  [[week]],
];

// MONKEY=50 runs fifty times as many seeds.
const rounds = Number(process.env.MONKEY ?? 1);

test.for(languageTags)(
  'in %s, nothing throws or overflows, lives and totals add up, and Esc leads home',
  {timeout: 120_000 * rounds},
  async (language) => {
    for (let round = 0; round < rounds; round++) {
      const folder = scratchFolder();
      for (const [place, start] of starts.entries())
        await monkey(
          start,
          language,
          folder,
          1000 * round + 10 * languageTags.indexOf(language) + place + 1,
          15,
        );
    }
  },
);

afterAll(() => {
  const screens =
    'intro subjects difficulty menu question game solve pause result review stats help rows columns';
  const modes = 'play daily expedition practice lesson duel challenge';
  const titles = ['Which language are you learning?', 'Classroom', 'Report - Food'];
  expect([...`${screens} ${modes}`.split(' '), ...titles].filter((name) => !seen.has(name))).toEqual([]);
});
