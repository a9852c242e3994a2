# How a folder becomes a target. A module links only the layers below it, and the check in
# tests/Layering.cmake holds its includes to the same order.

add_library(aik_options INTERFACE)
target_compile_definitions(aik_options INTERFACE QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
                                                 JSON_USE_IMPLICIT_CONVERSIONS=0)
target_link_libraries(aik_options INTERFACE Qt6::Core Qt6::Network nlohmann_json::nlohmann_json)
if(WIN32)
    target_compile_definitions(aik_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_NONSTDC_NO_WARNINGS)
endif()
if(MSVC)
    target_compile_options(aik_options INTERFACE /W3 /utf-8 /bigobj /permissive- /Zc:preprocessor)
    # MSVC shares a precompiled header only between targets whose definitions are all the same.
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
else()
    # Designated initialisers leave out the members whose defaults are right.
    target_compile_options(aik_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
        "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    # GCC takes a scoped enumerator for a shadow of a type, and misjudges std::variant when it optimises.
    target_compile_options(aik_options INTERFACE
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-shadow;-Wshadow=local;-Wno-maybe-uninitialized>")
endif()

# A precompiled header that other targets share through their PCH argument.
function(aik_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF EXCLUDE_FROM_ALL ON)
    target_link_libraries(${name} PRIVATE aik_options ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE
        <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <set> <unordered_map> <variant>
        <QCoreApplication> <QDateTime> <QDir> <QFile> <QPointer> <QTimer> <QUrl> <nlohmann/json.hpp>
        ${arg_HEADERS})
endfunction()

aik_precompiled_header(aik_pch)

# Gives `target` the sources in the current folder, and in those below it with RECURSE.
function(aik_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "RECURSE" "PCH" "LINKS")
    if(arg_RECURSE)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    else()
        file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    if(NOT arg_PCH)
        set(arg_PCH aik_pch)
    endif()
    target_sources(${target} PRIVATE ${sources})
    # moc runs again when a CMake file has changed, but not when a glob has, so the list becomes such a file.
    file(CONFIGURE OUTPUT ${target}-sources.cmake CONTENT "# ${sources}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/${target}-sources.cmake)
    target_link_libraries(${target} PUBLIC aik_options ${arg_LINKS})
    target_precompile_headers(${target} REUSE_FROM ${arg_PCH})
endfunction()

# A static library of the current folder. Takes the arguments of aik_sources.
function(aik_module target)
    add_library(${target} STATIC)
    aik_sources(${target} ${ARGN})
endfunction()

# A program of the current folder. It is compiled like a library, since GCC shares a precompiled header
# only between files with the same position-independence flag.
function(aik_program target)
    add_executable(${target})
    aik_sources(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()
