aik_module(aik_base)
configure_file(Version.h.in include/base/Version.h)
target_include_directories(aik_base PUBLIC ${PROJECT_SOURCE_DIR}/connector ${CMAKE_CURRENT_BINARY_DIR}/include)
