# The library as a WebAssembly module, behind the one function that the web app calls.
list(TRANSFORM browser_layers REPLACE ".+" "$<TARGET_OBJECTS:abut_\\0>")
add_executable(abut_module ${browser_layers})
set_target_properties(abut_module PROPERTIES
  OUTPUT_NAME abut RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(abut_module PRIVATE abut ${abut_fmt})
target_link_options(abut_module PRIVATE
  -Os --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_abut_answer,_free
  -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString,HEAPU8
  -sALLOW_TABLE_GROWTH -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB)

# Only the inner loops of the searches and the counts need speed more than they need to be small.
foreach(layer formats request show judge browser platform run counting)
  target_compile_options(abut_${layer} PRIVATE -Oz)
endforeach()
# The layers ring and tiles are each compiled as several units, which can have different flags. The
# unit ring_solve is the folder ring/solve, and the unit ring has the files that are in no other.
function(compile_units_with flag layer)
  foreach(unit IN LISTS ARGN)
    set_source_files_properties(
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/abut_${layer}.dir/Unity/unity_${unit}_cxx.cxx"
      PROPERTIES COMPILE_OPTIONS ${flag})
  endforeach()
endfunction()
compile_units_with(-Oz ring ring_witness ring_presolve ring_sample ring_partial ring_seats)
compile_units_with(-Os ring ring ring_count ring_count_seats ring_solve ring_longest ring_clues)
compile_units_with(-Oz tiles tiles_assist tiles_best tiles_model tiles_presolve)
compile_units_with(-Os tiles tiles_count tiles_solve tiles_sweep tiles_wang)

# Position-independent code is larger, and only a module that is linked at run time needs it.
get_directory_property(targets BUILDSYSTEM_TARGETS)
set_target_properties(${targets} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
