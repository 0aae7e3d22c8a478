# The static site: the WebAssembly modules, with shell/ and web/ bundled beside them.

execute_process(COMMAND "${STEPBACK_EM_CONFIG}" BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
# A linked module no longer says which features it uses.
set(wasm_features bulk-memory exception-handling multivalue mutable-globals
  nontrapping-float-to-int reference-types relaxed-simd sign-ext simd)
list(TRANSFORM wasm_features PREPEND --enable-)

# stepback_module(TARGET FILE FOLDER ENVIRONMENT DEPENDENCY [ON_DEMAND_FILE])
function(stepback_module target file folder environment dependency)
  stepback_program(${target} ${folder} ${dependency})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${file} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/module")
  # Linking with -Oz would bring a slower memcpy, and a less exact pow.
  target_link_options(${target} PRIVATE -Os --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
    -sENVIRONMENT=${environment} -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=UTF8ToString
    -sINCOMING_MODULE_JS_API=canvas,wasmBinary,instantiateWasm,locateFile
    -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0 -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
    --profiling-funcs)
  # In order of name, functions of one family lie together and compress better. The link ends by
  # sorting them by use, so it keeps their names for these steps, the last of which drops them.
  set(module "${PROJECT_BINARY_DIR}/module/${file}.wasm")
  set(sort "${binaryen}/bin/wasm-opt" ${wasm_features} --reorder-functions-by-name "${module}" -o "${module}")
  if(ARGN)
    set(splitter "${PROJECT_SOURCE_DIR}/scripts/split-module.js")
    # Binaryen would otherwise fold a marked function into its one caller.
    target_link_options(${target} PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${splitter}")
    add_custom_command(TARGET ${target} POST_BUILD COMMAND ${sort} -g
      COMMAND node "${splitter}" "${binaryen}/bin" "${module}" "${PROJECT_BINARY_DIR}/module/${ARGN}.wasm"
        ${wasm_features} VERBATIM)
  else()
    add_custom_command(TARGET ${target} POST_BUILD COMMAND ${sort} VERBATIM)
  endif()
endfunction()

stepback_module(stepback-web stepback src/platform/web web,worker platform sharing)
stepback_use_protocol(stepback-web)
# shell/runtime.js copies only the memory that is in use.
target_link_options(stepback-web PRIVATE -sEXPORTED_FUNCTIONS=_malloc,_free,_sbrk)
# One script starts either of these, so they are linked alike. The kernel of each takes the place of
# the layer's.
foreach(variant "" -relaxed)
  add_library(kernel${variant} OBJECT EXCLUDE_FROM_ALL src/counting/vector_kernel.cpp)
  stepback_configure(kernel${variant})
  stepback_module(stepback-worker${variant} jobs${variant} src/worker worker counting)
  target_link_libraries(stepback-worker${variant} PRIVATE kernel${variant})
endforeach()
target_compile_options(kernel-relaxed PRIVATE -mrelaxed-simd)
stepback_module(stepback-tutor tutor src/tutor_worker web tutor)

# Workers run experiments in the app's own module, so that no solver is downloaded twice.
target_sources(stepback-web PRIVATE src/worker/exports.cpp)

# Only the solvers are worth their size in speed. The loop that steps them is flattened, in
# timeline/machine_of.hpp, so it keeps its speed wherever an entry makes it.
foreach(target sdl imgui imgui_sdl jobs messages runs ${each_problem} problems study draw press app
    widgets ui platform tutor stepback-web stepback-worker stepback-worker-relaxed stepback-tutor)
  target_compile_options(${target} PRIVATE -Oz -flto)
endforeach()
# One instruction in place of a dozen. The link extends it to all the code that it compiles.
foreach(target stepback-web stepback-worker stepback-worker-relaxed stepback-tutor)
  target_compile_options(${target} PRIVATE -mnontrapping-fptoint)
endforeach()
# These lie beside the solvers, and no solver's loop calls them.
set(beside_solvers core/base64 core/csv core/encoding core/letters core/lines core/text
  counting/parallel_count timeline/series timeline/timeline queens/symmetry queens/position
  queens/position_reader queens/position_writer sudoku/alphabet sudoku/examples sudoku/marks
  sudoku/reader sudoku/writer csp/examples csp/model csp/situation)
list(TRANSFORM beside_solvers REPLACE ".+" "src/\\0.cpp")
file(GLOB readers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" src/*/reading/*.cpp)
# A file with options of its own is left out of the batches, so each layer's get a target.
foreach(layer core counting timeline queens sudoku csp)
  set(small ${beside_solvers} ${readers})
  list(FILTER small INCLUDE REGEX "^src/${layer}/")
  list(TRANSFORM small PREPEND "${PROJECT_SOURCE_DIR}/")
  add_library(${layer}_small OBJECT EXCLUDE_FROM_ALL ${small})
  stepback_configure(${layer}_small)
  target_include_directories(${layer}_small PRIVATE $<TARGET_PROPERTY:${layer},INCLUDE_DIRECTORIES>)
  target_compile_options(${layer}_small PRIVATE -Oz -flto)
  get_target_property(fast ${layer} SOURCES)
  list(REMOVE_ITEM fast ${small})
  set_target_properties(${layer} PROPERTIES SOURCES "${fast};$<TARGET_OBJECTS:${layer}_small>")
endforeach()
# These catch nothing, and what is thrown through them ends the app, so they need no unwinding.
foreach(target imgui imgui_sdl draw widgets ui)
  target_compile_options(${target} PRIVATE -fignore-exceptions)
endforeach()

set(tour_sources scripts/list-rest.js scripts/tour.js scripts/unseen-page.js shell/bodies.js)
list(TRANSFORM tour_sources PREPEND "${PROJECT_SOURCE_DIR}/")
add_custom_command(OUTPUT module/rest.json
  COMMAND node "${PROJECT_SOURCE_DIR}/scripts/list-rest.js" "${binaryen}/bin" module
    "${protocol}/protocol.js" ${wasm_features}
  DEPENDS stepback-web ${tour_sources} COMMENT "Finding what the first screens need" VERBATIM)

add_custom_target(site ALL
  COMMAND "${CMAKE_COMMAND}" -E rm -rf parts
  COMMAND "${CMAKE_COMMAND}" -E copy_directory
    "${PROJECT_SOURCE_DIR}/shell" "${PROJECT_SOURCE_DIR}/web" parts
  COMMAND "${CMAKE_COMMAND}" -E rm parts/tsconfig.json
  COMMAND "${CMAKE_COMMAND}" -E copy "${protocol}/protocol.js"
    module/stepback.wasm module/sharing.wasm module/jobs.wasm module/jobs-relaxed.wasm
    module/tutor.wasm module/rest.json parts
  COMMAND "${CMAKE_COMMAND}" -E copy module/jobs.mjs parts/jobs.js
  COMMAND "${CMAKE_COMMAND}" -E copy module/stepback.mjs parts/stepback.js
  COMMAND "${CMAKE_COMMAND}" -E copy module/tutor.mjs parts/tutor.js
  COMMAND node "${PROJECT_SOURCE_DIR}/scripts/release.js" parts site
  DEPENDS stepback-web stepback-worker stepback-worker-relaxed stepback-tutor
    "${PROJECT_BINARY_DIR}/module/rest.json"
  COMMENT "Assembling the site" VERBATIM)
