# Each folder of src/ is one target, which links only the folders that it may use.

function(stepback_configure target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  target_compile_definitions(${target} PRIVATE STEPBACK_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${target} PUBLIC ${ARGN})
  # The standard and JSON headers are most of each file's cost, to compile and to lint.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${STEPBACK_UNITY} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# stepback_layer(FOLDER DEPENDENCY...)
function(stepback_layer folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  string(REPLACE "/" "_" target "${folder}")
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  stepback_configure(${target} ${ARGN})
endfunction()

# stepback_program(NAME FOLDER DEPENDENCY...)
function(stepback_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  add_executable(${name} ${sources})
  stepback_configure(${name} ${ARGN})
endfunction()
