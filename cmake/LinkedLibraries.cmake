# What the static library needs at link time. The installed package reads this file too.
find_package(Threads REQUIRED)
find_package(fmt CONFIG REQUIRED)

foreach(name cadical primesieve)
  if(NOT TARGET abut::${name})
    find_library(ABUT_${name}_LIBRARY ${name} REQUIRED)
    add_library(abut::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(abut::${name} PROPERTIES IMPORTED_LOCATION "${ABUT_${name}_LIBRARY}")
  endif()
endforeach()
