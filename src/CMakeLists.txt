add_library(abut STATIC)
add_library(abut::abut ALIAS abut)
add_folders(abut search ring ring/count tiles formats judge show)
set_target_properties(abut PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(abut PUBLIC cxx_std_20)
target_compile_options(abut PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(abut
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
         "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_include_directories(abut SYSTEM
  PRIVATE "${ABUT_CADICAL_INCLUDE_DIR}" "${ABUT_PRIMESIEVE_INCLUDE_DIR}")
target_link_libraries(abut PRIVATE
  Threads::Threads fmt::fmt abut::cadical abut::primesieve
  "$<BUILD_INTERFACE:Boost::headers>" "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")

# The replay page's files are compiled in, so that the program is one file.
foreach(type html css js)
  file(READ show/page/replay.${type} page_${type})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS show/page/replay.${type})
endforeach()
configure_file(show/page/replay_page.hpp.in generated/replay_page.hpp @ONLY)

add_executable(abut_program)
add_folders(abut_program cli)
set_source_files_properties(cli/arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(abut_program PROPERTIES
  OUTPUT_NAME abut RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(abut_program PRIVATE .)
target_compile_definitions(abut_program PRIVATE ABUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(abut_program PRIVATE abut fmt::fmt CLI11::CLI11)

# The manual page and the shell completion are written from the same grammar as --help.
add_executable(abut_manual manual/main.cpp cli/grammar.cpp)
set_target_properties(abut_manual PROPERTIES UNITY_BUILD OFF)
target_compile_features(abut_manual PRIVATE cxx_std_20)
target_include_directories(abut_manual PRIVATE .)
target_compile_definitions(abut_manual PRIVATE ABUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(abut_manual PRIVATE fmt::fmt)
add_custom_command(OUTPUT abut.1 abut.bash
                   COMMAND abut_manual page > abut.1
                   COMMAND abut_manual completion > abut.bash
                   DEPENDS abut_manual)
add_custom_target(abut_documents ALL DEPENDS abut.1 abut.bash)
