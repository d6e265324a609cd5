import {readdirSync, readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {alternativesOf} from '../../source/engine/alternatives.ts';
import {attempt} from '../../source/engine/game.ts';
import {viewOf} from '../../source/engine/view.ts';
import {replay} from '../../source/play/round.ts';
import {after, gameOf} from '../support/games.ts';
import {plainGame} from '../support/plain.ts';
import {roundOn} from '../support/words.ts';

const view = (word, moves, rules) => viewOf(after(gameOf(word, rules), moves));

describe('an answer that cannot fit the board is free', () => {
  test.for([
    ['', 'help', {kind: 'wrong-length', length: 6}],
    ['', 'lo', {kind: 'wrong-length', length: 6}],
    ['', 'bananas', {kind: 'wrong-length', length: 6}],
    ['o', 'orange', {kind: 'ruled-out', letter: 'o'}],
    ['', 'яблоко', {kind: 'ruled-out', letter: 'я'}],
    ['a', 'cherry', {kind: 'misplaced'}],
    ['a', 'aanana', {kind: 'misplaced'}],
  ])('after "%s", "%s" for banana', ([moves, text, outcome]) => {
    const game = after(gameOf('banana'), moves);
    expect(attempt(game, {kind: 'solve', text})).toEqual({game, outcome});
  });

  test('but one that fits costs a life', () => {
    expect(view('banana', ['a', '=papaya'])).toMatchObject({lives: 6, wrongAnswers: ['papaya']});
  });

  test('and costs Sly none of its words', () => {
    const game = after(gameOf(['cat', 'cot', 'cut']), 'c');
    expect(after(game, ['=dog', '=cats'])).toBe(game);
  });

  test('and the reason gives nothing away: words with one board get one reply', () => {
    const word = fc.string({unit: fc.constantFrom(...'abcd'), minLength: 3, maxLength: 3});
    const property = fc.property(word, word, word, (first, second, text) => {
      const games = [first, second].map((answer) => after(gameOf(answer), 'a'));
      fc.pre(text !== first && text !== second && viewOf(games[0]).board === viewOf(games[1]).board);
      const [one, other] = games.map((game) => attempt(game, {kind: 'solve', text}).outcome);
      expect(one).toEqual(other);
    });
    fc.assert(property);
  });
});

test.for([
  ['cœur', 'coeur'],
  ['coeur', 'cœur'],
  ['Œuvre', 'oeuvre'],
  ['encyclopædia', 'encyclopaedia'],
  ['ёлка', 'елка'],
  ['IŞIK', 'ışık'],
  ['ışık', 'isik'],
  ['Bär', 'Baer'],
  ['Bär', 'bar'],
  ['Łódź', 'lodz'],
  ['οδός', 'ΟΔΟΣ'],
  ['to catch (a bus)', 'to catch'],
  ['to catch (a bus)', 'to catch a bus'],
  ['to catch (a bus)', 'to catch (a bus)'],
  ['(to) run', 'run'],
  ['sofa/couch', 'sofa'],
  ['sofa/couch', 'couch'],
  ['sofa/couch', 'sofa/couch'],
  ['sofa/couch', 'couch, sofa'],
  ['der Lehrer / die Lehrerin', 'die Lehrerin'],
  ['he/she runs', 'she runs'],
  ['guapo/a', 'guapo'],
  ['guapo/a', 'guapa'],
  ['el/la profesor/a', 'la profesora'],
  ['niños/as', 'niñas'],
  ['Lehrer/in', 'Lehrer'],
  ['der Lehrer/die Lehrerin', 'der Lehrer'],
  ['anfangen/beginnen', 'beginnen'],
  ['ab/biegen', 'abbiegen'],
  ['km/h', 'kmh'],
  ['colour, color', 'color'],
  ['colour, color', 'color / colour'],
  ['el profesor, la profesora', 'la profesora'],
  ['le roi, la reine', 'le roi'],
  ['sofa, couch', 'sofa'],
  ['Sofa; couch', 'couch'],
  ['el coche, el auto', 'el auto'],
  ['to begin, to start', 'to start'],
  ['Lehrer, Lehrerin', 'Lehrerin'],
  ['Der Arzt, Die Ärztin', 'die Ärztin'],
])('%s is won by "%s"', ([answer, typed]) => {
  expect(view(answer, [`=${typed}`])).toMatchObject({status: 'won', lives: 7});
});

test.for([
  ['to catch (a bus)', 'a bus'],
  ['he/she runs', 'he'],
  ['guapo/a', 'a'],
  ['sofa/couch', 'sofa/chair'],
  ['йод', 'иод'],
  ['ab/biegen', 'ab'],
  ['ab/biegen', 'biegen'],
  ['sich an/ziehen', 'sich ziehen'],
  ['zurück/kommen', 'kommen'],
  ['km/h', 'km'],
  ['mg/dl', 'mg'],
  ['AC/DC', 'AC'],
  ['Lehrer/in', 'in'],
  ['yes, please', 'please'],
  ['sí, claro', 'claro'],
  ['Paris, France', 'France'],
  ['Hund, der', 'der'],
  ['wait, stop!', 'wait'],
  ['knock, knock', 'knock'],
  ['go, went, gone', 'went'],
  ['go, went', 'go'],
  ['to understand, understood', 'understood'],
  ['child, children', 'child'],
  ['miles/hour', 'miles'],
  ['kilómetros/hora', 'hora'],
  ['easy come, easy go', 'easy go'],
  ['the more, the merrier', 'the more'],
])('%s is not won by "%s"', ([answer, typed]) => {
  expect(view(answer, [`=${typed}`]).status).toBe('playing');
});

test('no shipped answer is won by a piece of it', () => {
  const answers = readdirSync('words', {recursive: true})
    .filter((file) => file.endsWith('.tsv') && file.includes('subjects'))
    .flatMap((file) => readFileSync(`words/${file}`, 'utf8').match(/^[^\t\n]*[,;/][^\t\n]*/gm) ?? []);
  expect(answers.length).toBeGreaterThan(0);
  expect(answers.flatMap(alternativesOf)).toEqual([]);
});

test.for([
  ['ro', 'știință', 'stiinta', 'wrong-marks'],
  ['pl', 'żółw', 'zolw', 'wrong-marks'],
  ['hu', 'kávé', 'kave', 'wrong-marks'],
  ['es', 'el ano', 'el año', 'wrong-marks'],
  ['da', 'æble', 'aeble', 'wrong-marks'],
  ['tr', 'ışık', 'isik', 'wrong-marks'],
  ['ru', 'йод', 'иод', 'wrong-marks'],
  ['es', 'el año', 'año', 'no-article'],
  ['fr', "l'été", 'ete', 'no-article'],
  ['de', 'der Bär (-en)', 'Baer', 'no-article'],
  ['es', 'el profesor, la profesora', 'profesora', 'no-article'],
  [undefined, 'ice cream', 'cream', 'wrong-length'],
  [undefined, 'I agree', 'agree', 'wrong-length'],
  [undefined, 'ab/biegen', 'biegen', 'wrong-length'],
])('in %s, %s typed as "%s" is free: %s', ([language, answer, text, kind]) => {
  const game = gameOf(answer, {}, language);
  expect(attempt(game, {kind: 'solve', text})).toMatchObject({game, outcome: {kind}});
});

test.for([
  ['es', 'él habló ayer', 'él hablo ayer', 'habló'],
  ['es', 'habló', 'HABLÓ', undefined],
  ['es', 'hablo', 'habló', 'hablo'],
  ['ru', 'ёлка', 'елка', 'ёлка'],
  ['ro', 'și', 'și', undefined],
  ['fr', 'cœur', 'coeur', undefined],
  [undefined, 'café/bar', 'cafe', 'café'],
  [undefined, 'café/bar', 'bar', undefined],
])('in %s, %s typed as "%s" wins, and points out %s', ([language, answer, text, accented]) => {
  expect(attempt(gameOf(answer, {}, language), {kind: 'solve', text}).outcome).toEqual({
    kind: 'solved',
    accented,
  });
});

test('a saved round keeps its outcome, though its last answer would not win today', () => {
  const {setup} = gameOf('sofa/chair', {lives: 1});
  expect(viewOf(replay(setup, {moves: ['=soda'], won: true}))).toMatchObject({status: 'won', lives: 1});
  expect(viewOf(replay(gameOf('año', {}, 'es').setup, {moves: ['=ano']})).lives).toBe(6);
});

describe('in the plain game', () => {
  test('quit, exit and help cost no life, but win if they are the answer', async () => {
    const {stdout} = await plainGame(roundOn(['exit']), ['help', 'Quit', 'exit']);
    expect(stdout).toMatch(/type \/quit[\s\S]*You win![\s\S]*Missed: none/i);
  });

  test('a decomposed letter is one guess, and a wrong accent is pointed out', async () => {
    const {stdout} = await plainGame([...roundOn(['soñó']), '--letters', 'es'], ['n\u0303', 'soño']);
    expect(stdout).toMatch(/Yes, Ñ![\s\S]*mind the accent: soñó[\s\S]*Missed: none/);
  });
});

test('either half of œ or æ opens it, and the other is no miss', () => {
  expect(['o', 'e', 'oe'].map((moves) => view('cœur', moves))).toMatchObject(
    Array(3).fill({board: '_œ__', lives: 7}),
  );
  expect(['a', 'e'].map((moves) => view('Æsop', moves).board)).toEqual(['Æ___', 'Æ___']);
});

describe('a note in brackets', () => {
  test.for([
    ['ranger [qch]', '______ [qch]'],
    ['currit (cucurri, cursum)', '______ (cucurri, cursum)'],
    ['(to) run', '(to) ___'],
    ['ami(e)', '___(e)'],
    ['(all)', '(___)'],
    ['a (b', '_ (_'],
  ])('%s opens as %s', ([answer, board]) => expect(view(answer, '').board).toBe(board));

  test('is never guessed, by the player or by a hint', () => {
    expect(view('ranger [qch]', 'q').missed).toEqual(['q']);
    expect(view('ranger [qch]', 'range').status).toBe('won');
    expect(view('(to) run', '?').board).toBe('(to) r__');
  });

  test('adds no keys to the pad', () => {
    expect(view('think [θɪŋk]', '').alphabet).toBe('abcdefghijklmnopqrstuvwxyz');
  });
});
