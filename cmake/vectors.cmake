# The files that are compiled for instructions which not every processor has.

function(stepback_compile_with file)
  set_source_files_properties(src/${file}.cpp PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

# Its wide vectors pass only between inlined functions, so their calling convention does not matter.
stepback_compile_with(sudoku/bands/usable_searches -Wno-psabi)

if(EMSCRIPTEN)
  stepback_compile_with(counting/vector_kernel -msimd128)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  stepback_compile_with(counting/vector_kernel -mavx2 -mpopcnt)
  stepback_compile_with(counting/avx512_kernel -mavx512bw -mavx512vbmi2 -mpopcnt)
  stepback_compile_with(sudoku/bands/with_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  stepback_compile_with(sudoku/bands/with_avx512 -mavx512vl -mbmi -mbmi2 -mpopcnt)
endif()
