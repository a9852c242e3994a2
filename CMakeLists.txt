cmake_minimum_required(VERSION 3.25)
project(AikConnector VERSION 0.1.0 LANGUAGES CXX)

option(AIK_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network HttpServer Widgets Svg)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(CLI11 REQUIRED)

include(cmake/Modules.cmake)

add_subdirectory(connector)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Packaging.cmake)

if(AIK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
