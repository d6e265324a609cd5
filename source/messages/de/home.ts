import type {Messages} from '../messages.ts';

export const home: Messages['home'] = {
  notes: {
    play: 'Wähle ein Thema oder bring deine eigene Liste mit.',
    daily: 'Jeden Tag ein Wort, für alle dasselbe.',
    duel: 'Denk dir ein Wort für jemanden aus, hier oder als Code.',
    stats: 'Deine Siege, Serien und gelernten Wörter.',
    settings: 'Sprache, Name, Hinweise und eine Kopie deiner Daten.',
    quit: 'Beende das Spiel. Alles ist gespeichert.',
  },
  ownList: 'meine Liste',
};
