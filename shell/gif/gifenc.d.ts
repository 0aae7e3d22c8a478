// The part of gifenc that we use. Its package has no types.
declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    colorDepth: number;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
