import type {Messages} from '../messages.ts';

export const art: Messages['art'] = {
  words: {
    help: '¡SOCORRO!',
    mine: '¡Mío!',
    keepIt: '¡Todo tuyo!',
    soClose: '¡Por poco!',
    hello: '¿Hola?',
    youWin: 'GANASTE',
    victory: '¡VICTORIA!',
    welcome: '¡A PUERTO!',
    bravo: '¡Bravo!',
    phew: '¡Uf!',
    paddling: 'AGUA MANSA',
    takeCare: 'CUIDADO',
    turnBack: '¡NO PASAR!',
    oldRules: 'A LA ANTIGUA',
    trustMe: 'NO MUERDO',
    shipsLog: 'DIARIO DE A BORDO',
    noPeeking: '¡No vale mirar!',
  },
  captions: [
    [
      'Mar en calma y viento a favor.',
      'A toda vela, rumbo al puerto.',
      'Todo tranquilo a bordo... y debajo.',
    ],
    ['Suben burbujas junto al barco.', 'Algo suspira allá abajo.', 'El mar empieza a burbujear.'],
    ['Un tentáculo asoma por la popa.', 'Algo hace toc, toc en la popa.', 'Eso de ahí atrás no es un alga.'],
    ['Un largo tentáculo sale del mar.', 'Saluda un tentáculo enorme.', '¡Tentáculo a la vista!'],
    ['Suben tentáculos a ambos lados.', '¡Tentáculos a proa y a popa!', 'El cocinero cuenta tentáculos.'],
    [
      'Una cabeza enorme sale del agua.',
      'Esa isla no estaba ahí antes.',
      'El mar se hincha. ¡Es una cabeza!',
    ],
    [
      'Dos ojazos asoman entre las olas.',
      'El kraken mira y vuelve a mirar.',
      'La tripulación intenta disimular.',
    ],
    ['El kraken se alza, sonriente.', 'El kraken muestra los dientes.', 'Al kraken le gusta lo que ve.'],
    ['¡El kraken atrapa el barco!', '¡Un tentáculo rodea el casco!', '¡El abrazo hace crujir el barco!'],
    [
      'El kraken alza el barco sin esfuerzo.',
      '¡Allá va el barco, por los aires!',
      'El kraken estrena juguete de baño.',
    ],
  ],
  endings: {
    won: [
      'El barco llega a puerto.',
      'Ni un rasguño. Hasta el kraken aplaude.',
      'El barco llega con parches, pero a flote.',
    ],
    lost: [
      'La tripulación vuelve a remo.',
      'Naufragio con el puerto a la vista.',
      'El bote va a la deriva, lejos de casa.',
    ],
  },
};
