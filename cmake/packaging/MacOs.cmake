# An app bundle with both programs and Qt inside, on a disk image. Untested.
set(bundle "AIK Connector.app")

configure_file(${packaging}/macos/Info.plist.in Info.plist @ONLY)
install(TARGETS aik aik-desktop DESTINATION ${bundle}/Contents/MacOS)
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${bundle}/Contents)
install(FILES ${packaging}/macos/app.icns ${packaging}/macos/qt.conf LICENSE DESTINATION ${bundle}/Contents/Resources)
aik_install_qt_translations(${bundle}/Contents/Resources/translations)

# macdeployqt writes longer library paths into the programs.
target_link_options(aik PRIVATE LINKER:-headerpad_max_install_names)
target_link_options(aik-desktop PRIVATE LINKER:-headerpad_max_install_names)
aik_install_step(MacOsInstall)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "AIK Connector")
set(CPACK_PACKAGE_FILE_NAME aik-connector-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
