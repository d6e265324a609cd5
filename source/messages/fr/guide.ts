import type {Messages} from '../messages.ts';

export const guide: Messages['guide'] = {
  title: 'Guide',
  rules: [
    ['Le jeu', 'Trouve le mot caché, lettre par lettre. Chaque bonne lettre rapproche ton bateau du phare.'],
    [
      'Vies',
      "Une mauvaise lettre ou une mauvaise réponse coûte une vie, et le kraken monte. Quand tu n'as plus de vie, il gagne.",
    ],
    [
      'Aides',
      "Une aide coûte une vie, mais jamais la dernière. La première montre l'indice, les suivantes une lettre. Certaines parties n'en ont pas.",
    ],
    [
      'Robot',
      "Un robot cherche aussi ton mot, sans lire l'indice. Feras-tu moins d'erreurs que lui ? Chaque aide compte pour une erreur.",
    ],
  ],
  keys: [
    ['a-z', 'Essaie une lettre, ou touche-la sur la grille.'],
    ['flèches', 'Déplace-toi dans la grille ou un menu. Entrée choisit.'],
    ['Tab', 'Écris la réponse en entier.'],
    ['?', "Demande une aide. Hors d'une partie, ouvre ce guide, comme F1."],
    ['1-5', 'Utilise un outil pendant une expédition.'],
    ['Échap', 'Fais une pause ou reviens en arrière. Ta partie est gardée.'],
  ],
};
