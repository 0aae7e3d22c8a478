cmake_minimum_required(VERSION 3.25)
project(Stepback VERSION 0.1.0 LANGUAGES C CXX)

option(STEPBACK_PROGRAMS "Build the programs as well as the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A fused multiply-add rounds differently, and one link must give one run on every processor.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sWASM_BIGINT)
endif()

include(cmake/layers.cmake)
include(cmake/headers.cmake)

stepback_layer(core)
stepback_layer(queens core)
stepback_layer(sudoku core)
stepback_layer(timeline core)
stepback_layer(runs queens sudoku timeline nlohmann)
stepback_layer(app runs)

if(STEPBACK_PROGRAMS)
  include(cmake/imgui.cmake)
  include(cmake/fonts.cmake)
  stepback_layer(ui app imgui fonts)
  stepback_layer(platform ui imgui_sdl)
  if(EMSCRIPTEN)
    include(cmake/site.cmake)
  else()
    stepback_program(stepback src/cli runs CLI)
    stepback_program(stepback-gui src/platform/desktop platform)
    # Compiled here only so that clang-tidy sees it.
    stepback_layer(platform/web platform)
  endif()
  stepback_program(stepback-bench bench app)
  set_target_properties(stepback-bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

enable_testing()
add_subdirectory(tests)
