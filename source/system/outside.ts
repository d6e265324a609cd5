// What the main game needs of the machine, as one import.
export {today} from './clock.ts';
export {dataFolder} from './data-folder.ts';
export {readMemory} from './history.ts';
export {prepareLaunch} from './launch.ts';
export {openShipped} from './shipped.ts';
