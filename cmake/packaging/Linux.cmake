# The usual folders below a prefix, and a Debian package.
include(GNUInstallDirs)
set(linux ${packaging}/linux)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)

install(TARGETS aik aik-desktop)
install(FILES ${linux}/aik.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME aik)
install(FILES ${linux}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/aik-connector)

install(FILES resources/icons/app.svg DESTINATION ${icons}/scalable/apps RENAME aik-connector.svg)
file(GLOB pictures ${linux}/icons/*.png)
foreach(picture IN LISTS pictures)
    cmake_path(GET picture STEM size)
    install(FILES ${picture} DESTINATION ${icons}/${size}x${size}/apps RENAME aik-connector.png)
endforeach()

string(TIMESTAMP release_date "%Y-%m-%d" UTC)
configure_file(${linux}/metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

aik_install_step(LinuxInstall)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION "AIK Connector keeps API keys in the keychain, and serves folders, docs sites,
REST APIs and remote MCP servers to the AI apps on this computer. Each app
gets a key of its own, and every call is recorded.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the programs' links do not show them. No SQL, SVG or TLS plugin of Qt's is used.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, libsecret-1-0, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "gnome-keyring | kwalletmanager, qt6-image-formats-plugins, qt6-translations-l10n, qt6-wayland")
