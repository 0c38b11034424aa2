include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/abut")
install(TARGETS abut_program)
install(TARGETS abut EXPORT abut_targets)
install(DIRECTORY include/abut TYPE INCLUDE)
install(EXPORT abut_targets NAMESPACE abut:: FILE abutTargets.cmake DESTINATION "${package_dir}")

write_basic_package_version_file(abutConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/abutConfig.cmake cmake/LinkedLibraries.cmake
              "${PROJECT_BINARY_DIR}/abutConfigVersion.cmake"
        DESTINATION "${package_dir}")
