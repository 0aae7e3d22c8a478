// The page and its workers run one script, so that the module's glue is downloaded once.
if ("document" in globalThis) import("./main.js");
else import("./worker.js");
