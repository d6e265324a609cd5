// What the main game needs of the machine, as one import.
export {today} from './clock.ts';
export {dataFolder} from './data-folder.ts';
export {openStore, readMemory} from './history.ts';
export {openShipped} from './shipped.ts';
export {loadWorld} from './world.ts';
