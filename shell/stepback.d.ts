// The WebAssembly module that the build makes from src/platform/web/exports.cpp.
export interface Module {
  HEAPU8: Uint8Array;
  UTF8ToString(pointer: number): string;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _app_start(preferences: number): number;
  _app_frame(seconds: number, pixelRatio: number, dark: boolean, reducedMotion: boolean): number;
  _app_controls(): number;
  _app_state(): number;
  _app_address(): number;
  _app_pointer(x: number, y: number, down: boolean, touch: boolean): void;
  _app_pointer_left(): void;
  _app_wheel(notches: number): void;
  _app_rebuild_renderer(): void;
  _app_send(what: number, bytes: number, size: number): void;
}

export default function createModule(options: object): Promise<Module>;
