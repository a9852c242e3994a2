aik_module(aik_store LINKS aik_base)
target_link_libraries(aik_store PRIVATE SQLite::SQLite3 Qt6Keychain::Qt6Keychain)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(aik_store PRIVATE Qt6::DBus)
    set_source_files_properties(KeychainProbe.cpp PROPERTIES
        COMPILE_DEFINITIONS AIK_NEWEST_KWALLET=$<IF:$<VERSION_LESS:${Qt6Keychain_VERSION},0.14.2>,5,6>)
endif()
