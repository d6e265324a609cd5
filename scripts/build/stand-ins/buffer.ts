// A page has no Buffer. Only Yoga's loader asks for one, to decode its WebAssembly from base64.
export {bytesOf as 'Buffer.from'} from '../../../source/hosts/web/base64.ts';
