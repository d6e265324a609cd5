import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {viewOf} from '../../source/engine/view.ts';
import {difficulties} from '../../source/state/difficulties.ts';
import {blankMemory, remember} from '../../source/state/memory.ts';
import {menuOf} from '../../source/state/menus.ts';
import {initialState, reducer} from '../../source/state/reducer.ts';
import {stageOf} from '../../source/state/story.ts';
import {
  actionOf,
  anyKey,
  banana,
  press,
  shipped,
  startAtIntro,
  startOn,
  stateAfter,
  today,
} from '../support/words.ts';

const view = ({screen}) => viewOf(screen.round.game);
const answerOf = ({screen}) => screen.round.game.candidates[0].answer;
const labels = (state) => menuOf(state, state.screen).map(({label}) => label);
const giveUp = 'escape down enter';
const win = (state) => press(state, ['tab', `=${answerOf(state)}`, 'enter']);

function answersOf(start, count) {
  let state = initialState(start);
  const answers = Array.from({length: count}, () => {
    const answer = answerOf(state);
    state = press(win(state), 'enter');
    return answer;
  });
  return {answers, memory: remember(start.memory, state.session.journal)};
}

describe('menus', () => {
  test('Enter on every default leads to a Normal game, and Esc leads back', () => {
    const path = ['enter', 'enter enter', 'enter enter enter', 'enter enter escape', 'enter escape'];
    expect(path.map((keys) => stateAfter(startAtIntro(), keys).screen.name)).toEqual([
      'subjects',
      'difficulty',
      'game',
      'subjects',
      'intro',
    ]);
    expect(view(stateAfter(startAtIntro(), 'enter enter enter')).lives).toBe(7);
  });

  test('a flag answers its menu', () => {
    expect(stateAfter(startAtIntro({preset: {subject: shipped.dictionary}}), 'enter').screen.name).toBe(
      'difficulty',
    );
    expect(view(stateAfter(startAtIntro({preset: {difficulty: difficulties[2]}}), 'enter enter')).lives).toBe(
      5,
    );
  });

  test('--difficulty still answers after a round', () => {
    expect(view(stateAfter(startOn([banana], 'hard'), `${giveUp} escape enter`)).lives).toBe(5);
  });

  test('subjects move by row and by column, and wrap', () => {
    const cursors = ['down', 'right', 'up', 'up right', 'up up up up right'];
    expect(cursors.map((keys) => stateAfter(startAtIntro(), `enter ${keys}`).screen.cursor)).toEqual([
      1, 6, 14, 2, 14,
    ]);
  });
});

describe('the game', () => {
  test.for([
    ['easy', 9],
    ['normal', 7],
    ['hard', 5],
    ['classic', 6],
    ['sly', 9],
  ])('%s has %i lives', ([id, lives]) => {
    expect(view(stateAfter(startOn([banana], id))).lives).toBe(lives);
  });

  test('--hints always reaches Classic, but not a word that keeps changing', () => {
    const clueIn = (id, hints) =>
      view(stateAfter(startOn([banana], id, {overrides: {hints, lives: 1}}))).clue;
    expect([clueIn('classic', 'late'), clueIn('classic', 'always'), clueIn('sly', 'always')]).toEqual([
      null,
      banana.clue,
      null,
    ]);
  });

  test('Enter guesses only once an arrow has shown the cursor', () => {
    expect(view(stateAfter(startOn([banana]), 'enter')).pad).not.toContain('*');
    expect(view(stateAfter(startOn([banana]), 'left enter down enter')).board).toBe('_anana');
  });

  test('cancelling an answer is free, and letters in the menu are no guesses', () => {
    expect(view(stateAfter(startOn([banana]), 'tab z =zzz escape escape z escape'))).toMatchObject({
      lives: 7,
      missed: [],
    });
  });

  test('letters typed after the end do nothing', () => {
    const ended = stateAfter(startOn([banana]), 'b a n');
    expect(press(ended, 'q n x')).toBe(ended);
  });

  test('a paste is no guess, unless it is one letter', () => {
    expect(view(stateAfter(startOn([banana]), ['some text'])).lives).toBe(7);
    expect(view(stateAfter(startOn([banana]), ['zzzzz'])).missed).toEqual(['z']);
  });

  test('Sly holds every dictionary word of that length, whichever shipped subject was chosen', () => {
    const {round} = stateAfter(startAtIntro(), 'enter enter up up enter').screen;
    const {length} = round.game.candidates[0].answer;
    expect(round.source).toBe('Dictionary');
    expect(new Set(round.game.candidates)).toEqual(
      new Set(shipped.dictionary.pool('all').filter(({answer}) => answer.length === length)),
    );
  });

  test.for([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    'with %i lives each miss is a new stage, and the last life is stage 8',
    (maxLives) => {
      const stages = Array.from({length: maxLives + 1}, (_, misses) =>
        stageOf({lives: maxLives - misses, maxLives}),
      );
      expect(stages).toEqual([...new Set(stages)].sort());
      expect(stages.slice(-2)).toEqual([8, 9]);
    },
  );
});

describe('choosing words', () => {
  const five = ['ant', 'bee', 'cow', 'doe', 'eel'];

  test('no word returns until the pool is used up, across launches too', () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({min: 1, max: 7}), (seed, count) => {
        const first = answersOf(startOn(five, 'normal', {seed}), count);
        const second = answersOf({...startOn(five, 'hard', {seed: seed + 1}), memory: first.memory}, 8);
        const all = [...first.answers, ...second.answers];
        for (let from = 0; from + 5 <= all.length; from++)
          expect(all.slice(from, from + 5).sort()).toEqual(five);
      }),
      {numRuns: 30},
    );
  });

  test('a seed ignores the history', () => {
    const start = startOn(five, 'normal', {seed: 17, seedGiven: true});
    const {answers, memory} = answersOf(start, 3);
    expect(answersOf({...start, memory}, 3).answers).toEqual(answers);
  });

  test('practice offers lost words until each is won', () => {
    const lost = stateAfter(startOn([banana]), `${giveUp} escape`);
    expect(labels(lost)).toEqual(['List', 'Practice']);
    const again = press(lost, `down enter enter ${giveUp} enter`);
    expect([again.screen.round.source, answerOf(again)]).toEqual(['Practice', 'banana']);
    expect(labels(win(again))).not.toContain('Next word');
    expect(labels(press(win(again), 'enter'))).toEqual(['List']);
  });

  test('a practice word keeps the pad of its list', () => {
    const state = stateAfter(startOn(['Straße', 'øl']), `${giveUp} escape down enter enter`);
    expect(view(state).alphabet).toMatch(/zßø$/);
  });
});

describe('the daily word', () => {
  const daily = (memory = blankMemory) => startAtIntro({preset: {daily: today}, memory});

  test('resumes where it was left', () => {
    const left = stateAfter(daily(), 'e z ?');
    expect(view(stateAfter(daily(remember(blankMemory, left.session.journal))))).toEqual(view(left));
  });

  test('a second window cannot set it back', () => {
    const journals = ['z q x', 'j'].flatMap((keys) => stateAfter(daily(), keys).session.journal);
    expect(remember(blankMemory, journals).daily.get(today).moves).toEqual(['z', 'q', 'x']);
  });

  test('counts once, and then opens on its result', () => {
    const {journal} = win(stateAfter(daily())).session;
    const memory = remember(blankMemory, [...journal, ...journal]);
    expect(memory.played).toBe(1);
    expect(stateAfter(daily(memory))).toMatchObject({screen: {name: 'result'}, session: {journal: []}});
  });
});

describe('two players', () => {
  const secret = () => stateAfter(startAtIntro(), 'down down enter');

  test('the secret is checked like a list entry', () => {
    expect(press(secret(), '=1234 enter').screen.problem).toBe('That secret is without a letter to guess.');
  });

  test('the pad does not single out a special letter of the secret', () => {
    expect(view(press(secret(), '=Straße enter enter')).alphabet).toMatch(/zßæðøþđıłœ$/);
  });

  test('they swap, keep score and stay out of the history', () => {
    const state = press(secret(), `=ox enter enter o x enter =elk enter =antlers enter ${giveUp}`);
    expect(state.screen.round.mode.duel).toEqual({setter: 1, score: [0, 2]});
    expect(state.session).toMatchObject({journal: [], memory: {played: 0}});
  });
});

test('any keys, through every screen, keep lives, status and totals consistent', () => {
  const seen = new Set();
  const property = fc.property(fc.array(anyKey, {maxLength: 250, size: 'max'}), (keys) => {
    let state = stateAfter(startAtIntro());
    for (const key of keys) {
      state = {...reducer(state, actionOf(key)), quitting: false};
      const {screen, session} = state;
      seen.add(screen.name);
      if ('cursor' in screen) expect(labels(state)[screen.cursor]).toBeTypeOf('string');
      expect(session.memory.played).toBe(session.journal.filter((record) => 'won' in record).length);
      if (!screen.round) continue;
      const {lives, maxLives, status} = view(state);
      expect(lives >= 0 && lives <= maxLives).toBe(true);
      expect(status === 'lost').toBe(lives === 0);
      expect(status === 'playing').toBe(['game', 'solve', 'pause'].includes(screen.name));
    }
  });
  fc.assert(property, {numRuns: 150});
  expect(seen.size).toBe(10);
});
