# stepback_problem(FOLDER DEPENDENCY...) makes the layer problems/FOLDER.
#
# A problem's catalogue is its folder entries/, in order of name. 30-forward-checking.cpp defines
# forward_checking_entry(), and the list of them all is included as PROBLEM_entries.inc.
function(stepback_problem problem)
  stepback_layer(problems/${problem} runs ${ARGN})
  # A misspelt hook would otherwise leave the guide's default in force.
  target_compile_options(problems_${problem} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wunused-member-function>)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src/problems/${problem}/entries"
    "${PROJECT_SOURCE_DIR}/src/problems/${problem}/entries/*.cpp")
  list(SORT names COMPARE NATURAL)
  set(declarations "")
  set(calls "")
  foreach(name IN LISTS names)
    if(NOT name MATCHES "^[0-9]+-([a-z0-9-]+)[.]cpp$")
      message(FATAL_ERROR "Name ${name} by its place and its algorithm, as in 30-forward-checking.cpp")
    endif()
    string(REPLACE "-" "_" function "${CMAKE_MATCH_1}_entry")
    string(APPEND declarations "Algorithm ${function}();\n")
    string(APPEND calls "  all.push_back(${function}());\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${problem}_entries.inc @ONLY CONTENT "@declarations@
static std::vector<Algorithm> all_entries() {
  std::vector<Algorithm> all;
@calls@  return all;
}
")
  target_include_directories(problems_${problem} PRIVATE "${PROJECT_BINARY_DIR}/generated")
endfunction()
