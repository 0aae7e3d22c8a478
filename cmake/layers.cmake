# Each folder of src/ is one target, which links only the folders that it may use.

function(stepback_configure target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  target_compile_definitions(${target} PRIVATE STEPBACK_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target} PUBLIC ${ARGN})
  # The standard and JSON headers are most of each file's cost, to compile and to lint.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${STEPBACK_UNITY} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# All headers share one include path, so the build checks who includes what. ImGui and SDL need no
# such check: only the targets that link them can find their headers.
function(stepback_enforce_layer target folder)
  string(REGEX REPLACE "^(src/)?([^/]+).*" "\\2" allowed "${folder}")
  foreach(dependency IN LISTS ARGN)
    get_property(inherited GLOBAL PROPERTY stepback_layers_${dependency})
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_property(GLOBAL PROPERTY stepback_layers_${target} ${allowed})
  list(JOIN allowed "," allowed)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*pp")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.layer")
  add_custom_command(OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" "-DALLOWED=${allowed}"
      "-DSTAMP=${stamp}" -P "${PROJECT_SOURCE_DIR}/cmake/check-layer.cmake"
    DEPENDS ${files} COMMENT "Checking what ${folder} includes" VERBATIM)
  target_sources(${target} PRIVATE "${stamp}")
endfunction()

# stepback_layer(FOLDER DEPENDENCY...)
function(stepback_layer folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  string(REPLACE "/" "_" target "${folder}")
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  stepback_configure(${target} ${ARGN})
  stepback_enforce_layer(${target} src/${folder} ${ARGN})
endfunction()

# stepback_program(NAME FOLDER DEPENDENCY...)
function(stepback_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  add_executable(${name} ${sources})
  stepback_configure(${name} ${ARGN})
  stepback_enforce_layer(${name} ${folder} ${ARGN})
endfunction()
