declare module 'gifenc' {
  export type Palette = number[][];
  type FrameOptions = {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  };
  type Encoder = {
    writeFrame: (indices: Uint8Array, width: number, height: number, options: FrameOptions) => void;
    finish: () => void;
    bytes: () => Uint8Array;
  };
  const gifenc: {
    GIFEncoder: () => Encoder;
    quantize: (pixels: Uint8Array, colours: number) => Palette;
    applyPalette: (pixels: Uint8Array, palette: Palette) => Uint8Array;
  };
  export default gifenc;
}
