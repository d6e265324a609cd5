const {fromBase64} = Uint8Array as {fromBase64?: (text: string) => Uint8Array<ArrayBuffer>};

/** Only newer browsers have `fromBase64`, which is much quicker. */
export const bytesOf = (text: string): Uint8Array<ArrayBuffer> =>
  fromBase64?.(text) ?? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
