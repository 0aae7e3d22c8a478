// What the app's module needs in order to start, in the page or in a worker.

function tooEarly() {
  throw new Error("a function of Share was called before it was loaded");
}

/**
 * Placeholders stand for the functions that shell/sharing.js adds.
 * @param {WebAssembly.Imports} imports
 * @returns {WebAssembly.Imports}
 */
export const withPlaceholders = (imports) => ({
  ...imports,
  placeholder: new Proxy({}, { get: () => tooEarly }),
});

/**
 * @template Module
 * @param {(options: object) => Promise<Module>} create Emscripten's glue
 * @param {WebAssembly.Module} code
 */
export const startInWorker = (create, code) =>
  create({
    /** @type {(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => object) => object} */
    instantiateWasm: (imports, receive) =>
      receive(new WebAssembly.Instance(code, withPlaceholders(imports))),
    locateFile: String,
  });
