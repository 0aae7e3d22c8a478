# Finds Emscripten's toolchain file through whichever em-config is on PATH.
find_program(STEPBACK_EM_CONFIG em-config NO_CMAKE_FIND_ROOT_PATH)
if(NOT STEPBACK_EM_CONFIG)
  message(FATAL_ERROR "Emscripten is not on PATH. Use ./dev build, or activate your emsdk.")
endif()
execute_process(COMMAND "${STEPBACK_EM_CONFIG}" EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")
