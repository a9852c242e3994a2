aik_module(aik_clients LINKS aik_admin aik_launcher)

find_package(tomlplusplus 3.3 REQUIRED)
target_link_libraries(aik_clients PRIVATE tomlplusplus::tomlplusplus)

file(GLOB apps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/apps/*.json)
qt_add_resources(aik_clients apps PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${apps})
