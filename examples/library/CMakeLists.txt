# A project of its own, which uses an installed abut. With -DABUT_GIT=URL it fetches abut instead.
cmake_minimum_required(VERSION 3.25)
project(abut_examples LANGUAGES CXX)

set(ABUT_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(ABUT_GIT)
  include(FetchContent)
  FetchContent_Declare(abut GIT_REPOSITORY "${ABUT_GIT}" GIT_TAG "${ABUT_TAG}")
  FetchContent_MakeAvailable(abut)
else()
  find_package(abut REQUIRED)
endif()

foreach(name own_rule solve_board)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE abut::abut)
endforeach()
