# What `cmake --install` gives: hatch, and the core as Hatchery::core. See docs/cpp.md.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(own_headers "${CMAKE_INSTALL_INCLUDEDIR}/hatchery")
set(own_libraries "${CMAKE_INSTALL_LIBDIR}/hatchery")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Hatchery")

set(folders ${HATCHERY_CORE_FOLDERS} native report)
list(TRANSFORM folders PREPEND hatchery_ OUTPUT_VARIABLE modules)
add_library(hatchery_core STATIC)
foreach(module IN LISTS modules)
  get_target_property(type ${module} TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    target_sources(hatchery_core PRIVATE $<TARGET_OBJECTS:${module}>)
  endif()
endforeach()
set_target_properties(hatchery_core PROPERTIES
  LINKER_LANGUAGE CXX OUTPUT_NAME hatchery EXPORT_NAME core)
set_target_properties(hatchery_options PROPERTIES EXPORT_NAME options)
target_compile_features(hatchery_core INTERFACE cxx_std_20)
get_target_property(utf8proc utf8proc::utf8proc LOCATION)
file(REAL_PATH "${utf8proc}" utf8proc)
cmake_path(GET utf8proc FILENAME utf8proc)
target_link_libraries(hatchery_core INTERFACE hatchery_options
  "$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${own_libraries}/${utf8proc}>")

install(TARGETS hatchery_core hatchery_options EXPORT Hatchery
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" "${own_headers}/third-party")
install(EXPORT Hatchery NAMESPACE Hatchery:: FILE HatcheryConfig.cmake DESTINATION "${package}")
write_basic_package_version_file(HatcheryConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/HatcheryConfigVersion.cmake" DESTINATION "${package}")

# Installed headers name each other under hatchery/, since a game may have a base/math.h of its own.
install(CODE "
  set(folders ${folders})
  set(sources [[${PROJECT_SOURCE_DIR}/src]])
  set(copies [[${PROJECT_BINARY_DIR}/installed-headers]])")
install(CODE [[
  file(REMOVE_RECURSE "${copies}")
  list(TRANSFORM folders REPLACE ".+" "${sources}/\\0/*.h")
  file(GLOB headers RELATIVE "${sources}" ${folders})
  foreach(header IN LISTS headers)
    file(READ "${sources}/${header}" text)
    string(REPLACE "#include \"" "#include \"hatchery/" text "${text}")
    file(WRITE "${copies}/${header}" "${text}")
  endforeach()]])
install(DIRECTORY "${PROJECT_BINARY_DIR}/installed-headers/" DESTINATION "${own_headers}")
install(DIRECTORY "${HATCHERY_PREFIX}/include/glm" "${HATCHERY_PREFIX}/include/xsimd"
        DESTINATION "${own_headers}/third-party")

install(TARGETS hatch)
install(IMPORTED_RUNTIME_ARTIFACTS utf8proc::utf8proc LIBRARY DESTINATION "${own_libraries}")
# The toolchain's compiler points each program at the toolchain's libraries, which may not stay.
file(RELATIVE_PATH way "/${CMAKE_INSTALL_BINDIR}" "/${own_libraries}")
install(CODE "file(RPATH_SET FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/hatch\"
                   NEW_RPATH [[$ORIGIN/${way}]])")

install(DIRECTORY "${HATCHERY_LICENCES}" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
