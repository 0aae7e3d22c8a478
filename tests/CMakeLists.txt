file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(stepback-tests ${sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
stepback_configure(stepback-tests app doctest)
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
add_test(NAME unit COMMAND stepback-tests)
