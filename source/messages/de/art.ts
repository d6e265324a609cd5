import type {Messages} from '../messages.ts';

export const art: Messages['art'] = {
  words: {
    help: 'HILFE!',
    mine: 'Meins!',
    keepIt: 'Geschenkt!',
    soClose: 'So knapp!',
    hello: 'Hallo?',
    youWin: 'GEWONNEN',
    victory: 'TRIUMPH!',
    welcome: 'WILLKOMMEN!',
    bravo: 'Bravo!',
    phew: 'Puh!',
    paddling: 'BADEBUCHT',
    takeCare: 'VORSICHT',
    turnBack: 'KEHR UM!',
    oldRules: 'ALTE REGELN',
    trustMe: 'VERTRAU MIR',
    shipsLog: 'LOGBUCH',
    noPeeking: 'Nicht spicken!',
  },
  captions: [
    [
      'Die See ist ruhig, der Wind steht gut.',
      'Leinen los! Der Hafen liegt voraus.',
      'Alles ruhig, an Deck und darunter.',
    ],
    [
      'Neben dem Schiff steigen Blasen auf.',
      'Da unten hat gerade etwas geseufzt.',
      'Das Meer fängt an zu blubbern.',
    ],
    ['Am Heck lugt ein Fangarm hervor.', 'Etwas klopft ans Heck.', 'Das da hinten ist kein Seetang.'],
    [
      'Ein langer Fangarm windet sich empor.',
      'Ein Fangarm winkt, hoch wie der Mast.',
      'Der Ausguck meldet einen Fangarm.',
    ],
    [
      'Ringsum recken sich Fangarme.',
      'Fangarme am Bug, Fangarme am Heck!',
      'Der Koch zählt schon mal die Fangarme.',
    ],
    ['Ein riesiger Kopf taucht auf.', 'Die Insel war eben noch nicht da.', 'Das Meer wölbt sich. Ein Kopf!'],
    [
      'Zwei Riesenaugen lugen aus dem Meer.',
      'Der Krake schaut ganz genau hin.',
      'Die Crew schaut lieber woandershin.',
    ],
    ['Der Krake richtet sich grinsend auf.', 'Der Krake zeigt die Zähne.', 'Dem Kraken gefällt das Schiff.'],
    [
      'Der Krake hat das Schiff gepackt!',
      'Ein Fangarm umschlingt den Rumpf!',
      'Die Planken ächzen in seinem Griff!',
    ],
    [
      'Der Krake stemmt das Schiff hoch.',
      'Hoch geht es, raus aus dem Wasser!',
      'Der Krake hat ein neues Badespielzeug.',
    ],
  ],
  endings: {
    won: [
      'Das Schiff läuft in den Hafen ein.',
      'Kein Kratzer! Sogar der Krake jubelt.',
      'Das Schiff ist geflickt, aber im Hafen.',
    ],
    lost: [
      'Die Crew rudert nach Hause.',
      'Gesunken, so kurz vor dem Hafen.',
      'Die Crew treibt fern der Heimat im Meer.',
    ],
  },
};
