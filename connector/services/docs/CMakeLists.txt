aik_module(aik_docs RECURSE LINKS aik_openapi aik_services)

find_path(MD4C_INCLUDE_DIR md4c.h REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)
target_include_directories(aik_docs SYSTEM PRIVATE ${MD4C_INCLUDE_DIR})
target_link_libraries(aik_docs PRIVATE ${MD4C_LIBRARY} SQLite::SQLite3)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(aik_docs docs_toolset PREFIX / BASE ${resources} FILES ${resources}/docs-toolset.json)

# The service `manual`. Its pages are read for each call, so they are not compressed.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${resources}/samples/*.md)
qt_add_resources(aik_docs manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual}
                 OPTIONS --no-compress)
qt_add_resources(aik_docs samples PREFIX /manual BASE ${resources} FILES ${samples} OPTIONS --no-compress)
