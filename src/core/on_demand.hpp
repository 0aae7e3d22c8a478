#pragma once

// Marks a function that the page does without until Share is first opened. It goes, with its
// lambdas and all that only they call, into a module of its own: see scripts/split-module.js.
// Nothing may call it before Sharing::has_code(). It belongs on the first declaration.
#ifdef __EMSCRIPTEN__
#define STEPBACK_ON_DEMAND __attribute__((noinline, abi_tag("on_demand")))
#else
#define STEPBACK_ON_DEMAND
#endif
