import type {Messages} from '../messages.ts';
import {any} from './grammar.ts';

export const usage: Messages['usage'] = {
  seeHelp: 'Mehr dazu: word-kraken --help',
  chooseFrom: (choices) => `Zur Wahl stehen: ${choices.join(', ')}.`,
  chooseFromFirst: (choices) => `Zur Wahl stehen: ${choices.join(', ')} und weitere.`,
  noCommand: (word) => `Den Befehl »${word}« gibt es nicht.`,
  chooseCommand: (commands) => `Zur Wahl stehen: ${commands.join(', ')}. Ohne Befehl startet das Spiel.`,
  noFlag: (flag, command) => `Die Option ${flag} gibt es${command ? ` für ${command}` : ''} nicht.`,
  needsCommand: (flag, commands) => `${flag} geht nur mit dem Befehl ${any(commands)}.`,
  noSubject: (name) => `Das Thema »${name}« gibt es nicht.`,
  takesOneFile: (command) => `${command} braucht genau eine Datei.`,
  tryCheck: 'Versuch es so: word-kraken check DATEI',
  noSly: (subject) => `»${subject}« zeigt immer den Hinweis, darum geht »Listig« (sly) hier nicht.`,
  extraWord: (command, word) => `${command} kann mit »${word}« nichts anfangen.`,
  itsFlags: (flags) => `Mögliche Optionen: ${flags.join(', ')}.`,
  badValue: (flag, value) => `»${value}« ist kein gültiger Wert für ${flag}.`,
  noValue: (flag) => `${flag} braucht einen Wert.`,
  noList: (flag) => `${flag} braucht eine Liste.`,
  addList: 'Ergänze --words DATEI.',
  giveFile: 'Gib den Namen einer Datei an.',
  giveSubject: 'Gib den Namen eines Themas oder »dictionary« an.',
  giveOneOf: (choices) => `Gib einen dieser Werte an: ${choices.join(', ')}.`,
  giveCount: 'Gib eine ganze Zahl ab 1 an.',
  giveLives: (most) => `Gib eine ganze Zahl von 1 bis ${most} an.`,
  giveSeed: 'Gib eine ganze Zahl mit höchstens 15 Ziffern an.',
  giveEncoding: 'Gib den Namen einer Kodierung an, etwa windows-1250.',
  giveLetters:
    'Gib das Kürzel einer Sprache mit lateinischer, griechischer oder kyrillischer Schrift an, etwa es, fi oder uk.',
  giveTeams: 'Gib zwei bis vier verschiedene Namen an, etwa Eulen,Füchse.',
  giveName: (most) => `Gib einen Namen mit höchstens ${most} Zeichen an.`,
  givePage: 'Gib einen Namen an, der auf .html endet.',
  giveNumber: 'Gib eine ganze Zahl ab 0 an.',
  giveSeparator: 'Gib den Text zwischen den Spalten an, etwa ";" oder " - ".',
  needsFlag: (flag, other) => `${flag} braucht ${other}.`,
  notBoth: (first, second) => `${first} und ${second} passen nicht zusammen.`,
  giveDate: 'Gib ein gültiges Datum in der Form JJJJ-MM-TT an.',
};

export const help: Messages['help'] = `Wörterraten ohne Galgen: Segle zum Leuchtturm, bevor der Krake auftaucht.

Aufruf
  word-kraken [DATEI]             das Spiel im Vollbild; DATEI ist deine Liste
    --subject NAME                ein Thema oder »dictionary« für alle Wörter
    --words DATEI                 dasselbe wie DATEI
    --difficulty easy|normal|hard|classic|sly
    --lives 1-9                   so viele Leben, egal bei welcher Schwierigkeit
    --hints late|always|never     Hinweis spät (Standard), immer oder nie zeigen
    --seed N                      für alle dieselben Wörter in derselben Folge
  word-kraken daily [--date JJJJ-MM-TT]              das Tageswort
  word-kraken expedition [--seed N] [--rank N]       acht Etappen, ein Schiff
  word-kraken practice [DATEI | --subject NAME]      die fälligen Wörter
    [--reverse]
  word-kraken lesson DATEI | --subject NAME          jedes Wort der Liste einmal
    [--teams A,B] [--rounds N] [--in-order] [--seed N]
  word-kraken challenge [CODE]                       Code erstellen oder spielen
  word-kraken stats [--json]                         deine Siege und Serien
  word-kraken report [--csv | --json]                wer was nicht erraten hat
    [--list NAME] [--since JJJJ-MM-TT]
  word-kraken collect [DATEI...]                     Abgabecodes einsammeln
  word-kraken players                                zeigen, umbenennen, löschen
    [--rename ALT --to NEU] [--erase NAME --yes]
  word-kraken page [DATEI | --subject NAME] --out NAME.html
                                  das Spiel oder eine Lektion als Webseite
  word-kraken check DATEI [--json]                   wie eine Liste gelesen wird
  word-kraken seeded [--words DATEI] [--demo]        Textspiel mit acht Leben
  word-kraken dictionary [--words DATEI] [--seed N]  Textspiel mit Hinweisen
  word-kraken --help | --version

Mit einer Liste
    --answer-column N             die Spalte mit den Lösungen, ab 1 gezählt
    --clue-column N               die Spalte mit den Hinweisen; 0 für keine
    --separator TEXT              was zwischen den Spalten steht
    --skip-rows N                 wie viele Zeilen oben wegfallen
    --clue-below                  jeder Hinweis steht unter seiner Lösung
    --one-per-line                jede Zeile ist eine Lösung, ohne Vermutungen
    --encoding NAME               die Kodierung, etwa windows-1250
    --letters KÜRZEL              Sprache und Alphabet der Liste: es, fi, uk

Statt einer Liste
    --learn KÜRZEL [--from KÜRZEL] Alltagswörter einer anderen Sprache: pl, uk

Mit jedem Befehl
    --language en|es|fr|de        die Sprache der Texte und Wörter im Spiel
    --player NAME                 für wen die Ergebnisse zählen
    --plain                       nur Textzeilen: keine Bilder, kein Neuzeichnen
    --no-animation  --no-mouse  --no-color

Exit-Status: 0 fertig; 1 eine Datei war nicht nutzbar; 2 falscher Aufruf.
`;
