#pragma once

// Makes a function callable from JavaScript, with no Emscripten header, so that native tools can
// still check the file.
#define STEPBACK_EXPORT extern "C" __attribute__((used, visibility("default")))
