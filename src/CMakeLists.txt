file(GLOB library_sources CONFIGURE_DEPENDS
     search/*.cpp ring/*.cpp ring/count/*.cpp tiles/*.cpp formats/*.cpp judge/*.cpp show/*.cpp)
add_library(abut STATIC ${library_sources})
add_library(abut::abut ALIAS abut)
set_target_properties(abut PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(abut PUBLIC cxx_std_20)
target_compile_options(abut PRIVATE -fno-semantic-interposition)
target_include_directories(abut
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
         "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE .)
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
set_property(SOURCE show/replay.cpp PROPERTY INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/generated")

# Parsing these is half of the time that a file takes to compile.
target_precompile_headers(abut PRIVATE <algorithm> <chrono> <cmath> <functional> <map> <memory>
                          <mutex> <numeric> <optional> <span> <stop_token> <string> <vector>
                          <fmt/format.h>)

file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(abut_program ${program_sources})
set_target_properties(abut_program PROPERTIES
  OUTPUT_NAME abut RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(abut_program PRIVATE .)
target_compile_definitions(abut_program PRIVATE ABUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(abut_program PRIVATE abut fmt::fmt CLI11::CLI11)
