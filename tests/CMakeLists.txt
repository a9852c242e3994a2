find_package(Qt6 REQUIRED COMPONENTS Test)
set(AIK_NODE node CACHE STRING "Node.js 22 or newer")

# Qt defines paths that differ for each folder, which would rule out one precompiled header for all.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    # Its QTRY macros narrow a number.
    target_compile_options(Qt6::Test INTERFACE -Wno-conversion)
endif()
aik_precompiled_header(aik_test_pch HEADERS <QTest> <QSignalSpy> <QTemporaryDir> LINKS Qt6::Test)

# Registers a command as a test that runs in the sandbox. A file that holds the words "needs a keyring" gets
# a gnome-keyring of its own.
function(aik_sandboxed_test name file)
    file(STRINGS ${file} wants_keyring REGEX "needs a keyring" LIMIT_COUNT 1)
    if(wants_keyring)
        set(keyring ${PROJECT_SOURCE_DIR}/tests/support/with-keyring)
    endif()
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/sandbox ${keyring} ${ARGN})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 400 ENVIRONMENT "AIK_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};AIK_NODE=${AIK_NODE}")
endfunction()

# Registers each NameTest.cpp below the current folder as the test `<kind>.Name`.
function(aik_suites kind program)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        string(REGEX REPLACE "Test$" "" name ${suite})
        aik_sandboxed_test(${kind}.${name} ${file} $<TARGET_FILE:${program}> ${suite})
    endforeach()
endfunction()

add_test(NAME layering COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/Layering.cmake)

add_subdirectory(support)
add_subdirectory(fuzz)
add_subdirectory(unit)
add_subdirectory(ui)

# Tests that drive the built programs from outside, as users and AI apps do.
foreach(kind integration interop)
    file(GLOB scripts CONFIGURE_DEPENDS ${kind}/*.test.mjs)
    foreach(file IN LISTS scripts)
        cmake_path(GET file STEM name)
        aik_sandboxed_test(${kind}.${name} ${file} ${AIK_NODE} --test-reporter=spec ${file})
    endforeach()
endforeach()
