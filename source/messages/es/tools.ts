import type {Messages} from '../messages.ts';
import {count} from './grammar.ts';

export const tools: Messages['tools'] = {
  names: {spyglass: 'Catalejo', sounding: 'Sonda', net: 'Red', lantern: 'Farol', carpenter: 'Parche'},
  about: {
    spyglass: 'muestra la pista',
    sounding: 'una vez por etapa, eliges 3 letras y te dice cuántas están',
    net: 'tus próximos 4 intentos no cuestan vidas',
    lantern: 'ilumina la primera y la última letra ocultas',
    carpenter: 'te devuelve 3 vidas',
  },
  brief: {
    spyglass: 'ver la pista',
    sounding: 'sondear 3 letras',
    net: '4 intentos gratis',
    lantern: 'ver los extremos',
    carpenter: '+3 vidas',
  },
  described: (name, about) => `${name}: ${about}`,
  used: {
    spyglass: 'El catalejo descubre la pista.',
    sounding: 'La sonda baja al fondo.',
    net: '¡Red al agua!',
    lantern: 'El farol ilumina los dos extremos.',
    carpenter: 'El parche repara el casco.',
  },
  dimLantern: {
    about: 'ilumina la última letra oculta',
    brief: 'ver el final',
    used: 'El farol ilumina un extremo.',
  },
  idle: 'Esa herramienta no sirve ahora. La conservas.',
  netOut: (guesses) =>
    `Red en el agua: ${count(guesses, {one: '# intento gratis', other: '# intentos gratis'})}.`,
  sounding: (toGo, chosen) =>
    `Sondea gratis ${count(toGo, {one: '# letra', other: '# letras'})}. ${chosen}`.trim(),
  soundedLetter: (letter) => `La ${letter} va a la sonda.`,
  sounded: (letters, present) => `De ${letters}, la palabra tiene ${present}.`,
};
