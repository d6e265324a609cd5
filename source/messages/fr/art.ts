import type {Messages} from '../messages.ts';

export const art: Messages['art'] = {
  words: {
    help: 'AU SECOURS',
    mine: 'Pour moi !',
    keepIt: 'Garde-le !',
    soClose: 'Presque !',
    hello: 'Coucou ?',
    youWin: 'VICTOIRE',
    victory: 'VICTOIRE !',
    welcome: 'BIENVENUE !',
    bravo: 'Bravo !',
    phew: 'Ouf !',
    paddling: 'PETIT BAIN',
    takeCare: 'PRUDENCE',
    turnBack: 'DEMI-TOUR !',
    oldRules: 'COMME AVANT',
    trustMe: 'AIE CONFIANCE',
    shipsLog: 'JOURNAL DE BORD',
    noPeeking: 'On ne triche pas !',
  },
  captions: [
    [
      'La mer est calme, le vent est bon.',
      'Les voiles se gonflent. Cap au port !',
      'Tout est calme à bord... et dessous.',
    ],
    [
      'Des bulles montent près du bateau.',
      'Quelque chose soupire, tout au fond.',
      'La mer se met à pétiller.',
    ],
    [
      'Un tentacule pointe à la poupe.',
      'Toc, toc ! On frappe à la coque.',
      "Là, derrière, ce n'est pas une algue.",
    ],
    ['Un long tentacule sort des flots.', 'Un tentacule géant fait coucou.', 'Tentacule en vue !'],
    [
      'Des tentacules des deux côtés !',
      'Des tentacules devant et derrière !',
      'Le cuistot compte les tentacules.',
    ],
    [
      'Une énorme tête fait surface.',
      "Tiens, cette île n'était pas là.",
      "La mer se soulève. C'est une tête !",
    ],
    ['Deux gros yeux sortent des vagues.', 'Le kraken observe longuement.', "L'équipage regarde ailleurs."],
    ['Le kraken se dresse, tout sourire.', 'Le kraken montre les dents.', "Le kraken aime ce qu'il voit."],
    ['Le kraken tient le bateau !', 'Un tentacule enlace la coque !', 'Le kraken serre, la coque craque !'],
    [
      'Le kraken soulève le bateau sans mal.',
      "Et hop ! Le bateau sort de l'eau.",
      'Le kraken a un nouveau jouet de bain.',
    ],
  ],
  endings: {
    won: [
      'Le bateau arrive à bon port.',
      'Pas une éraflure. Même le kraken applaudit.',
      'Le bateau rentre, rafistolé mais à flot.',
    ],
    lost: [
      "L'équipage rentre à la rame.",
      'Naufrage en vue du port.',
      "L'équipage dérive, loin de chez lui.",
    ],
  },
};
