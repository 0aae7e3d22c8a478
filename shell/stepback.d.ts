// The WebAssembly module that the build makes from src/platform/web/exports.cpp.
import type { Memory } from "./memory.js";

export interface Module extends Memory {
  _app_start(preferences: number, processors: number): number;
  _app_pump(): number;
  _app_reply(
    runner: number,
    worker: number,
    ticket: number,
    kind: number,
    text: number,
    seconds: number,
    age: number,
  ): void;
  _app_do_without_workers(): void;
  _app_frame(seconds: number, pixelRatio: number, dark: boolean, reducedMotion: boolean): number;
  _app_controls(): number;
  _app_state(): number;
  _app_address(): number;
  _app_pointer(x: number, y: number, down: boolean, touch: boolean): void;
  _app_pointer_left(): void;
  _app_wheel(notches: number): void;
  _app_hurry(): number;
  _app_picture(): number;
  _app_rebuild_renderer(): void;
  _app_send(what: number, bytes: number, size: number): void;
}

export default function createModule(options: object): Promise<Module>;
