# stepback_use_protocol(TARGET): the names that C++ shares with the page; see scripts/protocol.js.

set(protocol "${PROJECT_BINARY_DIR}/protocol")
file(GLOB_RECURSE protocol_sources CONFIGURE_DEPENDS
  "${PROJECT_SOURCE_DIR}/src/*.hpp" "${PROJECT_SOURCE_DIR}/src/*/exports.cpp")
add_custom_command(OUTPUT "${protocol}/protocol.js" "${protocol}/protocol_json.inc"
  COMMAND node "${PROJECT_SOURCE_DIR}/scripts/protocol.js" "${protocol}"
  DEPENDS "${PROJECT_SOURCE_DIR}/scripts/protocol.js" ${protocol_sources}
  COMMENT "Writing the page's side of the protocol" VERBATIM)
add_custom_target(protocol DEPENDS "${protocol}/protocol.js")

function(stepback_use_protocol target)
  add_dependencies(${target} protocol)
  target_include_directories(${target} PRIVATE "${protocol}")
endfunction()
