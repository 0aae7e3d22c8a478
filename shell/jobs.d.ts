// The WebAssembly module that the build makes from src/worker/exports.cpp.
import type { Memory } from "./memory.js";

export interface Module extends Memory {
  _worker_start(request: number): void;
  _worker_work(): number;
}

export default function createModule(options: object): Promise<Module>;
