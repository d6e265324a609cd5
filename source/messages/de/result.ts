import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const result: Messages['result'] = {
  won: 'Gewonnen!',
  lost: 'Der Krake gewinnt!',
  answerLabel: 'Die Lösung:',
  noMisses: 'Ohne Fehler',
  yourMisses: (misses, hints) =>
    `Deine Fehler: ${misses}${hints > 0 ? ` + ${count(hints, {one: '# Tipp', other: '# Tipps'})}` : ''}`,
  par: (par) => `Par: ${par}`,
  underPar: (par) => `Par: ${par} - unterboten!`,
  onPar: (par) => `Par: ${par} - geschafft!`,
  solverSank: (par) => `Par: ${par} (auch der Computer sank)`,
  streak: (wins) => count(wins, {one: '# Sieg in Folge', other: '# Siege in Folge'}),
  quitAndShare: 'Beenden und teilen',
};

export const review: Messages['review'] = {
  title: 'Rückblick',
  columns: {
    move: 'Zug',
    fitting: 'Passende Wörter',
    chance: 'Chance',
    best: 'Bester Zug',
    held: 'Krake behielt',
  },
  narrowColumns: {move: 'Zug', fitting: 'Wörter', chance: 'Chance', best: 'Ideal', held: 'Rest'},
  hit: (letter) => `${letter} Treffer`,
  miss: (letter) => `${letter} daneben`,
  dodged: (guess) => `${guess} umgangen`,
  solved: 'Gelöst',
  wrongAnswer: (answer) => `${answer} falsch`,
  sounded: (letter) => `${letter} gelotet`,
  boughtClue: 'Hinweis',
  boughtLetter: (letter) => `Tipp ${letter}`,
  gaveUp: 'Aufgegeben',
  held: (after, before) => `${after} von ${before}`,
  legend:
    'Par sind die Fehler eines Computers, der keine Hinweise liest. Er zählt die Wörter, die passen, und rät den wahrscheinlichsten Buchstaben oder einen, der die letzten Wörter besser unterscheidet.',
};
