# Always compiled, so that the harnesses keep up with the code; linked only where libFuzzer is asked for.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    aik_program(fuzzer LINKS aik_connector)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    aik_module(fuzzer LINKS aik_connector)
endif()
target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
