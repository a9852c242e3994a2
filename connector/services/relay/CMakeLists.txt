aik_module(aik_relay LINKS aik_services aik_remote)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.json)
qt_add_resources(aik_relay presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})
