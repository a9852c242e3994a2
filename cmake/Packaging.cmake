# What `cmake --install` puts where, and each system's installer. The programs carry their data inside them and find
# each other side by side, so any prefix works.
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(app_id local.aik.Connector)

set(CPACK_PACKAGE_NAME aik-connector)
set(CPACK_PACKAGE_VENDOR "AIK Connector maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Lets AI apps use your services without holding their keys")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
set(CPACK_VERBATIM_VARIABLES ON)

# For the systems where Qt travels with the programs: its own words, such as "Cancel", in our languages.
function(aik_install_qt_translations destination)
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE folder)
    foreach(language de es fr)
        file(REAL_PATH ${folder}/qtbase_${language}.qm file)
        install(FILES ${file} DESTINATION ${destination} OPTIONAL)
    endforeach()
endfunction()

# Runs cmake/packaging/NAME.cmake.in when installing, when the prefix is known. It finds that in `prefix`, and the
# folder that the files have really gone to in `staged`.
function(aik_install_step name)
    file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/packaging/${name}.cmake.in step)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/packaging/${name}.cmake.in)
    string(CONFIGURE "${step}" step @ONLY)
    install(CODE [[
        cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
        set(staged "$ENV{DESTDIR}${prefix}")
    ]])
    install(CODE "${step}")
endfunction()

if(WIN32)
    include(cmake/packaging/Windows.cmake)
elseif(APPLE)
    include(cmake/packaging/MacOs.cmake)
else()
    include(cmake/packaging/Linux.cmake)
endif()
include(CPack)
