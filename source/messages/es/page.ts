export const page = {
  plain: 'Texto simple, para lectores de pantalla',
  pictures: 'Jugar con dibujos',
  licences: 'Licencias',
  screen: 'El juego. Mayús-Tab sale de él y lleva al texto simple.',
  reply: 'Tu respuesta',
  send: 'Enviar',
  copy: 'Copiar',
  cannotRun:
    'Word Kraken no funciona aquí. Abre este archivo en un navegador actualizado, con JavaScript y WebAssembly activados.',
  downloaded: (name: string) => `Enviado a tus descargas: ${name}`,
  needsOut: 'Indica el archivo que se escribirá, por ejemplo: word-kraken page --out word-kraken.html',
  needsList: 'Esas opciones son para la página de una lección. Indica también una lista o un tema.',
};
