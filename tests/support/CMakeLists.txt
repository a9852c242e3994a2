aik_module(aik_test_support PCH aik_test_pch LINKS aik_connector Qt6::Test)
target_include_directories(aik_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(test-resolver MODULE resolver/Resolver.cpp)
    # It is also loaded into programs that have no sanitizer.
    target_compile_options(test-resolver PRIVATE -fno-sanitize=all)
    target_link_options(test-resolver PRIVATE -fno-sanitize=all)
    target_link_libraries(test-resolver PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(test-resolver PROPERTIES
        AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
