file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/fuzz/")
# These measure text in the real fonts, which come with ImGui.
if(NOT TARGET imgui)
  list(FILTER sources EXCLUDE REGEX "/ui/(layout|sameness|welcome)_test[.]cpp$")
endif()
# These draw on a canvas of their own, the same everywhere. The browser tests have the real page.
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/tests/ui/")
endif()
add_executable(stepback-tests ${sources})
set_source_files_properties(main.cpp ui/fair_quiz_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
stepback_configure(stepback-tests ui doctest)
target_include_directories(stepback-tests PRIVATE .)
# The tests are many and the work is in the library, so their own code is compiled quickly.
target_compile_options(stepback-tests PRIVATE -O1)
# doctest includes <ciso646>, which newer standard libraries warn about.
target_compile_options(stepback-tests PRIVATE -Wno-cpp)
target_compile_definitions(stepback-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
if(EMSCRIPTEN)
  target_link_options(stepback-tests PRIVATE -O1 -sEXIT_RUNTIME)
  # The project's package.json makes .js a module, which this output is not.
  file(WRITE "${PROJECT_BINARY_DIR}/package.json" "{\"type\": \"commonjs\"}\n")
endif()
# One process for each file, so that every core has work.
list(FILTER sources EXCLUDE REGEX "/tests/main[.]cpp$")
foreach(source IN LISTS sources)
  file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
  add_test(NAME ${name} COMMAND stepback-tests --no-colors "--source-file=*tests/${name}")
  # doctest succeeds when its filter matches nothing.
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
# Under the sanitizers it takes as long as all the others together, so it starts first.
set_tests_properties(app/monkey_test.cpp PROPERTIES COST 1000)

# Without libFuzzer the target is still compiled, so that it is linted.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=" AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  stepback_program(stepback-fuzz tests/fuzz app tutor queens sudoku csp)
  target_link_options(stepback-fuzz PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(stepback-tests PRIVATE STEPBACK_SANITIZE)
  add_test(NAME corpus COMMAND stepback-fuzz -runs=0 -verbosity=0 fuzz/corpus fixtures/forms
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
else()
  add_library(stepback-fuzz OBJECT EXCLUDE_FROM_ALL fuzz/readers.cpp)
  stepback_configure(stepback-fuzz app tutor)
endif()
