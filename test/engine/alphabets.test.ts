import {describe, expect, test} from 'vitest';
import {lettersOf, playableLanguage} from '../../source/engine/alphabet.ts';
import {newGame} from '../../source/engine/game.ts';
import {labelOf} from '../../source/engine/letters.ts';
import {viewOf} from '../../source/engine/view.ts';
import {after, gameOf} from '../support/games.ts';
import {plainGame} from '../support/plain.ts';
import {launch} from '../support/player.ts';
import {roundOn} from '../support/words.ts';

const view = (language, word, moves) => viewOf(after(gameOf(word, {}, language), moves));

// A Latin pad always has a to z, for borrowed words. Letters that a language sorts as accents have no key.
test.for([
  ['es', 'abcdefghijklmnñopqrstuvwxyz'],
  ['fi', 'abcdefghijklmnopqrstuvwxyzåäö'],
  ['pl', 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'],
  ['cs', 'abcčdefghijklmnopqrřsštuvwxyzž'],
  ['tr', 'abcçdefgğhıijklmnoöpqrsştuüvwxyz'],
  ['da', 'abcdefghijklmnopqrstuvwxyzæøå'],
  ['is', 'aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö'],
  ['de', 'abcdefghijklmnopqrstuvwxyz'],
  ['fr', 'abcdefghijklmnopqrstuvwxyz'],
  ['vi', 'aăâbcdđeêfghijklmnoôơpqrstuưvwxyz'],
  ['ro', 'aăâbcdefghiîjklmnopqrsștțuvwxyz'],
  ['hu', 'aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz'],
  ['sk', 'aäbcčdďefghijklľmnoôpqrsštťuvwxyzž'],
  ['lt', 'aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž'],
  ['az', 'abcçdeəfgğhxıijkqlmnoöprsştuüvyzw'],
  ['pt-BR', 'abcdefghijklmnopqrstuvwxyz'],
  ['sr', 'abcčćdđefghijklmnopqrsštuvwxyzž'],
  ['mk', 'абвгдѓежзѕијклљмнњопрстќуфхцчџш'],
  ['et', 'abcdefghijklmnopqrsšzžtuvwõäöüxy'],
  ['uk', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  ['ru', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
  ['sr', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
  ['bg', 'абвгдежзийклмнопрстуфхцчшщъьюя'],
  ['el', 'αβγδεζηθικλμνξοπρστυφχψω'],
])('the pad of %s is %s, whatever the list holds', ([language, pad]) => {
  expect(lettersOf([pad[0]], language).alphabet).toBe(pad);
});

test.for([
  ['es', 'año', 'n', '___'],
  ['es', 'Ñandú', 'ñu', 'Ñ___ú'],
  ['fi', 'äiti ja', 'a', '____ _a'],
  ['pl', 'żółć', 'zolć', '___ć'],
  ['cs', 'růže', 'uz', '_ů__'],
  ['tr', 'IŞIK İyi', 'ı', 'I_I_ ___'],
  ['tr', 'IŞIK İyi', 'İ', '____ İ_i'],
  ['da', 'æble', 'ae', '___e'],
  ['fr', 'cœur', 'e', '_œ__'],
  ['de', 'Größe', 'os', '__öß_'],
  ['vi', 'mặt ấm', 'ăa', '_ặ_ __'],
  ['ro', 'şi ș', 'ș', 'ş_ ș'],
  ['ro', 'și s', 'ş', 'ș_ _'],
  ['hu', 'ő tó ű', 'öóű', '_ _ó ű'],
  ['sk', 'ľ ĺ', 'l', '_ ĺ'],
  ['ru', 'ёжей', 'еи', 'ё_е_'],
  ['uk', 'їжі', 'і', '__і'],
  ['el', 'Ήλιος', 'ησ', 'Ή___ς'],
])('in %s, %s after "%s" shows %s', ([language, word, moves, board]) => {
  expect(view(language, word, moves).board).toBe(board);
});

test('a letter of another language is free to try, and has a key if the list needs it', () => {
  expect(view('uk', 'їжак', 'ыъ').lives).toBe(7);
  expect(view('es', 'smørrebrød', 'smørebd').status).toBe('won');
});

test('a round that was kept with fewer keys than its language has today can still be won', () => {
  const setup = {...gameOf('ő tó').setup, alphabet: 'abcdefghijklmnoöpqrstuüvwxyz', language: 'hu'};
  expect(viewOf(after(newGame(setup), 'öto')).status).toBe('won');
});

describe('el año', () => {
  test('is not won by "el ano" in Spanish, but is where no language is set', () => {
    expect(view('es', 'el año', ['=el ano'])).toMatchObject({status: 'playing', lives: 7});
    expect(view('es', 'el año', ['=el ano', '=EL AÑO']).status).toBe('won');
    expect(view(undefined, 'el año', ['=el ano']).status).toBe('won');
  });

  test('is played so with --letters, in the full screen and the plain game', async () => {
    const args = [...roundOn(['el año']), '--letters', 'es'];
    expect((await (await launch(args)).press(['tab', '=el ano', 'enter'])).view.status).toBe('playing');
    const {stdout} = await plainGame(args, ['el ano', 'el año']);
    expect(stdout).toMatch(/N, Ñ, O[\s\S]*Nearly![\s\S]*You win!/);
  });
});

test('Turkish labels its two kinds of i apart', () => {
  expect([...'ıi'].map((key) => labelOf(key, 'tr'))).toEqual(['I', 'İ']);
});

test('a tag names a language in Latin, Greek or Cyrillic letters', () => {
  expect(['ES', 'pt_br', 'sr-Latn'].map(playableLanguage)).toEqual(['es', 'pt-BR', 'sr-Latn']);
  expect(['ja', 'ar', 'xx', 'spanish', '', '1'].filter(playableLanguage)).toEqual([]);
});
