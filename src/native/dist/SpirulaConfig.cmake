# Defines the library Spirula::spirula and the executable Spirula::command, wherever the archive was unpacked.
get_filename_component(_spirula_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET Spirula::spirula)
  add_library(Spirula::spirula SHARED IMPORTED)
  set_target_properties(Spirula::spirula PROPERTIES
    IMPORTED_LOCATION "${_spirula_root}/lib/libspirula.so.0"
    IMPORTED_SONAME libspirula.so.0
    INTERFACE_INCLUDE_DIRECTORIES "${_spirula_root}/include")
  add_executable(Spirula::command IMPORTED)
  set_target_properties(Spirula::command PROPERTIES IMPORTED_LOCATION "${_spirula_root}/bin/spirula")
endif()
unset(_spirula_root)
