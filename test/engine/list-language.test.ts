import {existsSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {lettersOf} from '../../source/engine/alphabet.ts';
import {readVocabulary} from '../../source/engine/vocabulary.ts';
import {languageOfList} from '../../source/words/list-language.ts';

const known = new Map(
  ['en', 'es', 'fr', 'de'].map((tag) => [
    tag,
    readVocabulary(readFileSync(`words/${tag}/vocabulary.txt`, 'utf8')),
  ]),
);
const samples = {
  vocabulary: (tag) => (known.has(tag) ? () => known.get(tag) : null),
  shipped: {text: (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)},
};
const languageOf = (list, header = undefined) => languageOfList(list.split(', '), header, samples);

test.for([
  ['el año', 'es'],
  ['año, casa, perro', 'es'],
  ['mañana, señor', 'es'],
  ['la piñata, el taco, el chocolate', 'es'],
  ['habló, comió', 'es'],
  ['ñandú, vicuña, guanaco', 'es'],
  ['el niño, la araña, el árbol, el sofá, Barça', 'es'],
  ['żółw', 'pl'],
  ['żółw, pies', 'pl'],
  ['góra, kot, dom', 'pl'],
  ['știință, carte', 'ro'],
  ['ştiinţă', 'ro'],
  ['der Bär, der Käse, das Haus', 'de'],
  ['Straße', 'de'],
  ['kött, mjölk, ägg', 'sv'],
  ['båt, äpple', 'sv'],
  ['äiti, isä, pöytä, kirja', 'fi'],
  ['fáilte, slán, buachaill, cailín', 'ga'],
  ['žoga, šola, učitelj, miza, zvezek', 'sl'],
  ['æble, smør', 'da'],
  ['kávé, víz, kutya', 'hu'],
  ['IŞIK, kedi', 'tr'],
  ['éléphant, table, chien', 'fr'],
  ['città, perché, gatto', 'it'],
  ['pão, maçã', 'pt'],
  ['ёлка', 'ru'],
  ['ёж, мёд, самолёт', 'ru'],
  ['ёлка, дом', 'ru'],
  ['córka', 'pl'],
  ['їжак, кіт', 'uk'],
  ['ήλιος', 'el'],
  ['apple, bread', undefined],
  ['jalapeño, apple', undefined],
  ['jalapeño, pepper, onion', undefined],
  ['jalapeño, taco, burrito, salsa, cheese', undefined],
  ['café, apple', undefined],
  ['café, naïve, jalapeño', undefined],
  ['Łódź, London, Paris', undefined],
  ['think [θɪŋk]', undefined],
])('the list "%s" has the letters of %s', ([list, language]) => {
  expect(languageOf(list)).toBe(language);
});

test.for(['André, René, Chloé', 'perché, poiché, quindi', 'Pokémon'])('"%s" needs no key for é', (list) => {
  expect(lettersOf(list.split(', '), languageOf(list)).alphabet).not.toContain('é');
});

test.for([
  ['casa, perro', 'Español', 'es'],
  ['casa, cane', 'Mot italien', 'it'],
  ['Bär', 'Schwedisch', 'sv'],
  ['jalapeño, taco', 'English', 'en'],
  ['żółw, kot', 'English, Polish', 'pl'],
  ['äiti', 'Suomi', 'fi'],
  ['дом', 'Български', 'bg'],
  ['дом', 'English', 'ru'],
  ['casa', 'English, Spanish', undefined],
  ['apple', 'Word', undefined],
])('"%s" under the header "%s" has the letters of %s', ([list, header, language]) => {
  expect(languageOf(list, header)).toBe(language);
});
