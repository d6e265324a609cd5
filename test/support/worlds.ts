import fc from 'fast-check';
import {root} from '../../scripts/lib/pty.ts';
import {bareEntry} from '../../source/engine/entry.ts';
import {difficulties} from '../../source/state/difficulties.ts';
import {blankMemory} from '../../source/state/memory.ts';
import {initialState, reducer} from '../../source/state/reducer.ts';
import {openShipped} from '../../source/system/shipped.ts';
import {ownSubjects} from '../../source/words/subject.ts';

export const shipped = openShipped(root);
export const today = '2026-12-25';
export const banana = {answer: 'banana', pos: 'noun', clue: 'a long yellow fruit', subject: null};

export function worldOf(changes = {}) {
  const {dictionary, calendar} = shipped;
  const subjects = [...shipped.subjects(), dictionary];
  return {
    subjects,
    dictionary,
    calendar,
    captions: shipped.captions(),
    seed: 1,
    seedGiven: false,
    overrides: {},
    ...changes,
  };
}

/** What `--words` and `--difficulty` would start. */
export function startOn(words, difficulty = 'normal', changes = {}) {
  const subjects = ownSubjects(
    'List',
    words.map((word) => (typeof word === 'string' ? bareEntry(word) : word)),
  );
  const preset = {subject: subjects[0], difficulty: difficulties.find(({id}) => id === difficulty)};
  return {world: worldOf({subjects, ...changes}), preset, memory: blankMemory, today};
}

export function startAtIntro(changes = {}) {
  return {world: worldOf(), preset: {}, memory: blankMemory, today, ...changes};
}

const named = ['up', 'down', 'left', 'right', 'enter', 'escape', 'tab'];

/** A key's name, a letter, `?`, `=text` to fill a field, or anything longer as a paste. */
export function actionOf(key) {
  if (key.startsWith('=')) return {type: 'edit', text: key.slice(1)};
  const name = named.includes(key) ? key : key === '?' ? 'question' : key.length === 1 ? 'letter' : 'paste';
  return {type: 'key', key: {name, text: key}, today};
}

export function press(state, keys) {
  return (typeof keys === 'string' ? keys.split(' ') : keys).map(actionOf).reduce(reducer, state);
}

export function stateAfter(start, keys = []) {
  return press(initialState(start), keys);
}

export const anyKey = fc.oneof(
  {weight: 6, arbitrary: fc.constantFrom(...named, 'enter', 'enter')},
  {weight: 8, arbitrary: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyzÉß?')},
  {
    weight: 2,
    arbitrary: fc.constantFrom('=', '=sea horse', '=1234', `=${'long '.repeat(16)}`, 'pasted text'),
  },
);
