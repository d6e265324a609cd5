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
  hold: (tools) => `An Bord: ${tools.join(', ')}`,
  fullHold: (tools) => `Alles voll: ${tools.join(', ')}. Benutze etwas, dann passt die Beute.`,
  insightRule: 'Löse früh und ohne Hinweis: Das gibt bis zu doppelte Punkte.',
  noRepair: 'Über Par: Der Hafen repariert nichts.',
  uncharted: 'Unerforscht',
  anySubject: 'Jedes Thema.',
  noPrize: 'keine Beute',
  emptyHold: 'Kein Werkzeug an Bord.',
  danger: (marks) => `Gefahr ${marks}`,
  worth: points,
  prize: (tool) => `Beute: ${tool}`,
  several: (tool, amount) => `${amount}x ${tool}`,
  abandon: 'Umkehren',
  giveUp: 'Schiff versenken',
  giveUpWarning: 'Hier versenkt /giveup das Schiff und beendet die ganze Expedition.',
  abandonNote: 'Die Expedition hier beenden.',
  abandonQuestion: 'Expedition beenden? Deine Punkte zählen trotzdem.',
  sailOn: 'Weitersegeln',

  rank: (rank) => `Rang ${rank}`,
  ranked: (rank, hardship) => `Rang ${rank}: ${hardship}`,
  changeRank: 'Rang wechseln',
  ranksNote: 'Jeder Rang bringt eine Hürde mehr. Ein Sieg öffnet den nächsten.',
  noHardship: 'Keine Hürde.',
  hardships: {
    rougherSeas: 'Schwerere Wörter.',
    noLastClue: 'Kein Hinweis beim letzten Leben.',
    slowRepairs: 'Häfen geben ein Leben weniger.',
    fewerPrizes: 'Beute nur auf jeder zweiten Etappe.',
    fewerLives: 'Das Schiff ist kleiner.',
  },
  opened: (rank) => `Rang ${rank} ist offen!`,

  lair: 'Die Höhle',
  lairAhead: 'In seiner Höhle gibt der Krake keinen Hinweis und tauscht heimlich sein Wort.',
  lairEndings: {won: 'Dem Kraken bleibt kein Wort mehr.', lost: 'Die Höhle behält dein Schiff.'},
  lairAdvice: 'Mit jedem Zug bleiben ihm weniger Wörter. Treib ihn in die Enge!',
  swapped: 'Fürs Fernrohr ist es dort zu dunkel. Dafür bekommst du eine Laterne.',
  caves: {wide: 'Breiter Gang', narrow: 'Enger Gang'},
  letters: (amount) => count(amount, {one: '# Buchstabe', other: '# Buchstaben'}),

  earned: (amount, insight) =>
    `Du bekommst ${points(amount)}${insight > 0 ? `, davon ${insight} fürs frühe Lösen` : ''}.`,
  prizeWon: (tool) => `Beute: ${tool}.`,
  prizeLeft: (tool) => `Kein Platz für die Beute (${tool}).`,
  toPort: 'Zum Hafen',
  toEnding: 'Deine Reise',
  playedElsewhere: 'Die Reise ging in einem anderen Fenster weiter.',
  endedElsewhere: 'Diese Expedition wurde in einem anderen Fenster beendet.',

  won: 'Du hast den Kraken besiegt!',
  sunk: (leg, legs) => `Auf Etappe ${leg} von ${legs} gesunken.`,
  abandoned: (leg, legs) => `Vor Etappe ${leg} von ${legs} umgekehrt.`,
  spareLives: (left) => `${lives(left)} übrig`,
  sales: 'Verkäufe',
  newBest: 'Dein neuer Rekord!',
  bestScores: (rank, scores) => `Bestenliste für Rang ${rank}: ${scores.join(', ')}`,
  words: (answers) => `Deine Wörter: ${answers.join(', ')}`,
  again: 'Neue Expedition',
  log: 'Logbuch',
  back: 'Zurück',
  logColumns: {word: 'Wort', misses: 'Fehler', par: 'Par', points: 'Punkte'},
  share: {
    title: (score, rank) => `Expedition in Word Kraken, Rang ${rank}: ${points(score)}`,
    misses: (legs) => `Fehler: ${legs}`,
    invitation: (command) => `Dieselbe Seekarte: ${command}`,
  },
};
