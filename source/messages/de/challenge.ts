import type {Messages} from '../messages.ts';

export const challenge: Messages['challenge'] = {
  name: 'Ein Wort für dich',
  send: 'Wort verschicken',
  askSecret: 'Gib ein geheimes Wort oder einen Satz zum Verschicken ein.',
  askClue: 'Jetzt ein Hinweis, wenn du magst. Er ist von Anfang an zu sehen.',
  noSecret: 'Ohne Geheimwort gibt es keinen Code.',

  sendThis: 'Verschicke diese Zeile:',
  enterCode: 'Code spielen',
  askCode: 'Füge den Code ein, den du bekommen hast, oder tippe ihn ab.',
  codeLabel: 'Code:',
  back: 'Zurück',

  shareHeading: (mark) => `Rätsel ${mark}`,
  sendBack: 'Revanche',

  refusals: {
    mistyped:
      'Der Code ist falsch abgetippt oder unvollständig.\nKopiere ihn vollständig oder lass ihn dir noch einmal schicken.',
    newer:
      'Der Code stammt aus einer neueren Version von Word Kraken.\nAktualisiere das Spiel, dann klappt es.',
    unplayable: 'Der Code enthält kein spielbares Wort.\nLass dir einen neuen schicken.',
  },
};
