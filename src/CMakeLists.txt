# The library.
add_layer(base IMPLEMENTS count.hpp error.hpp option_error.hpp run.hpp witness.hpp wrap.hpp)
add_layer(platform USES base EXCEPT console process)
add_layer(run USES platform)
add_layer(search USES run)
add_layer(counting USES search)
add_layer(sat USES search)
add_layer(mip USES search)
add_layer(ring USES counting sat mip IMPLEMENTS ring.hpp
          APART clues count count/minors count/seats count/walks longest partial presolve sample seats solve witness)
add_layer(tiles USES counting sat IMPLEMENTS tiles.hpp APART assist best beam count model presolve solve sweep wang)
add_layer(formats USES ring tiles IMPLEMENTS formats.hpp APART ring)
add_layer(request USES formats IMPLEMENTS request.hpp)
add_layer(show USES formats IMPLEMENTS pictures.hpp)
set(library_layers base platform run search counting sat mip ring tiles formats request show)

add_layer(judge USES formats EXCEPT stress)

target_link_libraries(abut_base PUBLIC Boost::headers Threads::Threads)
target_link_libraries(abut_platform PRIVATE abut::utf8proc)
target_link_libraries(abut_counting PUBLIC nlohmann_json::nlohmann_json)
target_include_directories(abut_show PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

# The replay page's files are compiled in, so that the program is one file.
foreach(type html css js)
  file(READ show/page/replay.${type} page_${type})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS show/page/replay.${type})
endforeach()
configure_file(show/page/replay_page.hpp.in generated/replay_page.hpp @ONLY)

list(TRANSFORM library_layers REPLACE ".+" "$<TARGET_OBJECTS:abut_\\0>")
add_library(abut STATIC ${library_layers})
add_library(abut::abut ALIAS abut)
set_target_properties(abut PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(abut PUBLIC cxx_std_20)
target_include_directories(abut PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                       "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(abut PRIVATE Threads::Threads ${abut_fmt} abut::utf8proc)

# What the web app calls. A native build leaves it out, and declares it only for the linters.
add_layer(browser USES request show judge)
set_target_properties(abut_browser PROPERTIES EXCLUDE_FROM_ALL ON)
if(EMSCRIPTEN)
  set(browser_layers judge browser)
  include("${PROJECT_SOURCE_DIR}/cmake/Browser.cmake")
  return()
endif()

# The program.
add_layer(console FOLDER platform/console USES platform)
add_layer(process FOLDER platform/process USES platform)
add_layer(stress FOLDER judge/stress USES judge process)
add_layer(cli USES request show stress console)
target_compile_definitions(abut_console PRIVATE ABUT_SANITIZED=$<CONFIG:Sanitized>)
target_compile_definitions(abut_cli PRIVATE ABUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(abut_cli PRIVATE CLI11::CLI11)
set_source_files_properties(cli/arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(program_layers console process judge stress cli)
list(TRANSFORM program_layers REPLACE ".+" "$<TARGET_OBJECTS:abut_\\0>")
add_executable(abut_program ${program_layers})
set_target_properties(abut_program PROPERTIES
  OUTPUT_NAME abut RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(abut_program PRIVATE abut ${abut_fmt})

# The manual page and the shell completion are written from the same grammar as --help.
add_executable(abut_manual manual/main.cpp cli/grammar.cpp)
set_target_properties(abut_manual PROPERTIES UNITY_BUILD OFF)
target_compile_features(abut_manual PRIVATE cxx_std_20)
target_compile_options(abut_manual PRIVATE -O0)
target_include_directories(abut_manual PRIVATE .)
target_compile_definitions(abut_manual PRIVATE ABUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(abut_manual PRIVATE ${abut_fmt})
add_custom_command(OUTPUT abut.1 abut.bash
                   COMMAND abut_manual page > abut.1
                   COMMAND abut_manual completion > abut.bash
                   DEPENDS abut_manual)
add_custom_target(abut_documents ALL DEPENDS abut.1 abut.bash)
