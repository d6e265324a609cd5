import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const tools: Messages['tools'] = {
  names: {spyglass: 'Fernrohr', sounding: 'Lot', net: 'Netz', lantern: 'Laterne', carpenter: 'Flickzeug'},
  about: {
    spyglass: 'zeigt den Hinweis',
    sounding: 'verrät einmal pro Etappe, wie viele von 3 Buchstaben vorkommen',
    net: 'deine nächsten 4 Versuche kosten kein Leben',
    lantern: 'zeigt den ersten und den letzten verdeckten Buchstaben',
    carpenter: 'gibt dir 3 Leben zurück',
  },
  brief: {
    spyglass: 'Hinweis sehen',
    sounding: 'teste 3 Buchstaben',
    net: '4 freie Versuche',
    lantern: 'Anfang und Ende',
    carpenter: '+3 Leben',
  },
  described: (name, about) => `${name}: ${about}`,
  used: {
    spyglass: 'Im Fernrohr erscheint der Hinweis.',
    sounding: 'Das Lot sinkt in die Tiefe.',
    net: 'Das Netz ist ausgeworfen.',
    lantern: 'Die Laterne erhellt Anfang und Ende.',
    carpenter: 'Das Leck ist geflickt.',
  },
  dimLantern: {
    about: 'zeigt den letzten verdeckten Buchstaben',
    brief: 'das Ende sehen',
    used: 'Die Laterne erhellt das Ende.',
  },
  idle: 'Das nützt gerade nichts. Du behältst es.',
  netOut: (guesses) =>
    `Das Netz hält: ${count(guesses, {one: '# freier Versuch', other: '# freie Versuche'})}.`,
  sounding: (toGo, chosen) => `Teste kostenlos ${count(toGo, {other: '# Buchstaben'})}. ${chosen}`.trim(),
  soundedLetter: (letter) => `${letter} hängt am Lot.`,
  sounded: (letters, present) =>
    `Von ${letters} ${count(present, {one: 'kommt #', other: 'kommen #'})} im Wort vor.`,
};
