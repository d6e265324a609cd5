import type {Messages} from '../messages.ts';
import {any} from './grammar.ts';

export const usage: Messages['usage'] = {
  seeHelp: 'Voir word-kraken --help.',
  chooseFrom: (choices) => `Choisis parmi : ${choices.join(', ')}.`,
  chooseFromFirst: (choices) => `Choisis parmi : ${choices.join(', ')}, etc.`,
  noCommand: (word) => `La commande « ${word} » n'existe pas.`,
  chooseCommand: (commands) => `Choisis parmi : ${commands.join(', ')} ; ou aucune, pour jouer.`,
  noFlag: (flag, command) => `L'option ${flag} n'existe pas${command ? ` pour ${command}` : ''}.`,
  needsCommand: (flag, commands) => `${flag} ne marche qu'avec la commande ${any(commands)}.`,
  noSubject: (name) => `Le thème « ${name} » n'existe pas.`,
  takesOneFile: (command) => `${command} attend un fichier, et un seul.`,
  tryCheck: 'Essaie : word-kraken check FICHIER',
  noSly: (subject) => `« ${subject} » montre toujours l'indice : le niveau Rusé (sly) n'y est pas possible.`,
  extraWord: (command, word) => `${command} n'accepte pas « ${word} ».`,
  itsFlags: (flags) => `Ses options sont : ${flags.join(', ')}.`,
  badValue: (flag, value) => `${flag} ne peut pas valoir « ${value} ».`,
  noValue: (flag) => `${flag} attend une valeur.`,
  noList: (flag) => `${flag} a besoin d'une liste.`,
  addList: 'Ajoute --words FICHIER.',
  giveFile: "Indique le nom d'un fichier.",
  giveSubject: "Indique le nom d'un thème, ou « dictionary ».",
  giveOneOf: (choices) => `Indique une de ces valeurs : ${choices.join(', ')}.`,
  giveCount: 'Indique un nombre entier à partir de 1.',
  giveLives: (most) => `Indique un nombre entier de 1 à ${most}.`,
  giveSeed: 'Indique un nombre entier de 15 chiffres au plus.',
  giveEncoding: "Indique le nom d'un encodage, comme windows-1250.",
  giveLetters: "Indique le code d'une langue à alphabet latin, grec ou cyrillique, comme es, fi ou uk.",
  giveTeams: 'Indique deux à quatre noms différents, comme Hiboux,Loups.',
  giveName: (most) => `Indique un nom de ${most} caractères au plus.`,
  givePage: 'Indique un nom qui finit par .html.',
  giveNumber: 'Indique un nombre entier à partir de 0.',
  giveSeparator: 'Indique le texte qui sépare les colonnes, comme ";" ou " - ".',
  needsFlag: (flag, other) => `${flag} a besoin de ${other}.`,
  notBoth: (first, second) => `${first} et ${second} ne vont pas ensemble.`,
  giveDate: 'Indique une date qui existe, au format AAAA-MM-JJ.',
};

export const help: Messages['help'] = `Le pendu sans potence : rejoins le phare avant que le kraken ne surgisse.

Utilisation
  word-kraken [FICHIER]           le jeu en plein écran ; FICHIER est ta liste
    --subject NOM                 un thème, ou « dictionary » pour tous
    --words FICHIER               comme FICHIER
    --difficulty easy|normal|hard|classic|sly
    --lives 1-9                   remplace le nombre de vies du niveau
    --hints late|always|never     indice à la fin (par défaut), toujours, jamais
    --seed N                      les mêmes mots, dans le même ordre, pour tous
  word-kraken daily [--date AAAA-MM-JJ]              le mot du jour
  word-kraken expedition [--seed N] [--rank N]       huit étapes, un seul bateau
  word-kraken practice [FICHIER | --subject NOM]     les mots à revoir
    [--reverse]
  word-kraken lesson FICHIER | --subject NOM         chaque mot, une fois
    [--teams A,B] [--rounds N] [--in-order] [--seed N]
  word-kraken challenge [CODE]                       créer ou relever un défi
  word-kraken stats [--json]                         tes totaux et tes séries
  word-kraken report [--csv | --json]                qui a manqué quoi
    [--list NOM] [--since AAAA-MM-JJ]
  word-kraken collect [FICHIER...]                   relever les codes de remise
  word-kraken players                                voir, renommer ou effacer
    [--rename ANCIEN --to NOUVEAU] [--erase NOM --yes]
  word-kraken page [FICHIER | --subject NOM] --out NOM.html
                                  le jeu ou une leçon, en page web
  word-kraken check FICHIER [--json]                 comment une liste est lue
  word-kraken seeded [--words FICHIER] [--demo]      texte en anglais : 8 vies
  word-kraken dictionary [--words FICHIER] [--seed N]  en anglais, avec aides
  word-kraken --help | --version

Avec une liste
    --answer-column N             la colonne des réponses, à partir de 1
    --clue-column N               celle des indices ; 0 s'il n'y en a pas
    --separator TEXTE             ce qui sépare les colonnes
    --skip-rows N                 combien de lignes sauter en haut
    --clue-below                  chaque indice est sous sa réponse
    --one-per-line                une réponse par ligne ; rien n'est deviné
    --encoding NOM                par exemple windows-1250
    --letters CODE                sa langue et son alphabet : es, fi, uk

À la place d'une liste
    --learn CODE [--from CODE]    des mots courants d'une autre langue : pl, uk

Avec toute commande
    --language en|es|fr|de        la langue des textes et des mots
    --player NOM                  à qui appartient l'historique
    --plain                       des lignes de texte, sans dessin ni animation
    --no-animation  --no-mouse  --no-color

Code de sortie : 0 terminé ; 1 fichier inutilisable ; 2 utilisation incorrecte.
`;
