export const page = {
  plain: 'Texte simple, pour lecteur d’écran',
  pictures: 'Jouer avec les images',
  licences: 'Licences',
  screen: 'Le jeu. Maj-Tab le quitte et mène au texte simple.',
  reply: 'Ta réponse',
  send: 'Envoyer',
  copy: 'Copier',
  cannotRun:
    'Word Kraken ne peut pas tourner ici. Ouvre ce fichier dans un navigateur à jour, avec JavaScript et WebAssembly activés.',
  downloaded: (name: string) => `Envoyé dans tes téléchargements\u00a0: ${name}`,
  needsOut: 'Indique le fichier à écrire, par exemple\u00a0: word-kraken page --out word-kraken.html',
  needsList: 'Ces options servent à la page d’une leçon. Indique aussi une liste ou un thème.',
};
