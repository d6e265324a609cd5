import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';
import {lives} from './round.ts';

const points = (amount: number): string => count(amount, {one: '# Punkt', other: '# Punkte'});

export const expedition: Messages['expedition'] = {
  title: 'Expedition',
  about: 'Acht Wörter, ein Schiff: auf zur Höhle des Kraken',
  kept: (leg, legs) => `Expedition, Etappe ${leg}/${legs}`,
  portTitle: (leg, legs) => `Hafen - Etappe ${leg}/${legs}`,
  // With "Etappe" in front, a narrow header would have no room for the subject.
  legTitle: (leg, legs, subject) => `${leg}/${legs} - ${subject}`,
  spokenLegTitle: (leg, legs, subject) => `Etappe ${leg} von ${legs}, ${subject}`,
  figures: {score: 'Punkte', misses: 'Fehler', par: 'Par'},

  seas: {tropics: 'Tropen', fog: 'Nebel', ice: 'Eis', volcano: 'Vulkan'},
  seaRules: {
    tropics: 'Tropen: 3 Treffer in Folge, +1 Leben.',
    fog: 'Nebel: Du siehst die Wortlänge nicht.',
    ice: 'Eis: Ein falscher Vokal kostet 2 Leben.',
    volcano: 'Vulkan: 2 Fehler in Folge, -3 Leben.',
  },
  nearlyMended: 'Tropen: Noch ein Treffer, +1 Leben.',
  nearlyBurned: 'Vulkan: Ein Fehler kostet jetzt 2 Leben!',
  lairCaptions: [
    'Der Krake füllt die Höhle.',
    'Der Krake weicht zurück.',
    'Der Krake taumelt.',
    'Er sitzt fest. Nenne sein Wort!',
  ],

  welcome: 'Acht Wörter, ein Schiff. Wohin zuerst?',
  rules: (usual, onPar) =>
    `Deine Leben reisen mit. Jeder Hafen gibt ${usual} zurück, bei Par oder besser ${onPar}.`,
  madePar: (repaired) => `Par geschafft! Der Hafen gibt dir ${lives(repaired)} zurück.`,
  overPar: (repaired, onPar) => `Über Par: Der Hafen gibt dir ${lives(repaired)} statt ${onPar} zurück.`,
  madeParWhole: 'Par geschafft! Das Schiff ist heil.',
  whole: 'Das Schiff ist heil.',
  hold: (tools, room) => `An Bord (${tools.length} von ${room}): ${tools.join(', ')}`,
  emptyHold: 'Kein Werkzeug an Bord.',
  danger: (marks) => `Gefahr ${marks}`,
  worth: (most) => `bis ${points(most)}`,
  prize: (tool) => `Beute: ${tool}`,
  several: (tool, amount) => `${amount}x ${tool}`,
  abandon: 'Umkehren',
  giveUp: 'Schiff versenken',
  giveUpWarning: 'Hier versenkt /giveup das Schiff und beendet die ganze Expedition.',
  abandonNote: 'Die Expedition hier beenden.',
  abandonQuestion: 'Expedition beenden? Deine Punkte zählen trotzdem.',
  sailOn: 'Weitersegeln',

  fullHold: (price) => `Zu viel Werkzeug an Bord. Jeder Verkauf bringt ${points(price)}.`,
  sell: (tool) => `${tool} verkaufen`,
  use: (tool) => `${tool} benutzen`,

  lair: 'Die Höhle',
  lairAhead: 'In seiner Höhle gibt der Krake keinen Hinweis und tauscht heimlich sein Wort.',
  lairAdvice: 'Mit jedem Zug bleiben ihm weniger Wörter. Treib ihn in die Enge!',
  swapped: 'Fürs Fernrohr ist es dort zu dunkel. Dafür bekommst du eine Laterne.',
  caves: {wide: 'Breiter Gang', narrow: 'Enger Gang'},
  letters: (amount) => count(amount, {one: '# Buchstabe', other: '# Buchstaben'}),

  earned: (amount) => `Du bekommst ${points(amount)}.`,
  earnedPrize: (amount, prize) => `Du bekommst ${points(amount)}. Beute: ${prize}.`,
  toPort: 'Zum Hafen',
  toEnding: 'Deine Reise',
  playedElsewhere: 'Die Reise ging in einem anderen Fenster weiter.',
  endedElsewhere: 'Diese Expedition wurde in einem anderen Fenster beendet.',

  won: 'Du hast den Kraken besiegt!',
  sunk: (leg, legs) => `Auf Etappe ${leg} von ${legs} gesunken.`,
  abandoned: (leg, legs) => `Vor Etappe ${leg} von ${legs} umgekehrt.`,
  hullBonus: (left, amount) =>
    `${points(amount)} für ${count(left, {one: '# übriges Leben', other: '# übrige Leben'})}.`,
  newBest: 'Dein neuer Rekord!',
  bestScores: (scores) => `Bestenliste: ${scores.join(', ')}`,
  words: (answers) => `Deine Wörter: ${answers.join(', ')}`,
  again: 'Neue Expedition',
  log: 'Logbuch',
  back: 'Zurück',
  logColumns: {word: 'Wort', misses: 'Fehler', par: 'Par', points: 'Punkte'},
  share: {
    title: (score) => `Expedition in Word Kraken: ${points(score)}`,
    misses: (legs) => `Fehler: ${legs}`,
    invitation: (command) => `Dieselbe Seekarte: ${command}`,
  },
};
