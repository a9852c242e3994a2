# What `cmake --install` puts where, and the Debian package. The programs carry their data inside them and find
# each other side by side, so any prefix works.
include(GNUInstallDirs)

install(TARGETS aik aik-desktop)

if(UNIX AND NOT APPLE)
    set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
    install(FILES ${packaging}/aik-connector.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/app.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME aik-connector.svg)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
            DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/aik-connector RENAME copyright)

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME aik-connector)
    set(CPACK_PACKAGE_CONTACT "AIK Connector maintainers")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Lets AI apps use your services without holding their keys")
    set(CPACK_PACKAGE_DESCRIPTION "Keeps API keys in the keychain and serves folders, REST APIs and MCP servers\nto AI apps on this computer.")
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION utils)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded at run time, so the programs' links do not show them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, libsecret-1-0, qt6-qpa-plugins")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnome-keyring | kwalletmanager, qt6-translations-l10n, qt6-wayland")
    include(CPack)
endif()
