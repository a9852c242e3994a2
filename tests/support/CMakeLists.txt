aik_module(aik_test_support PCH aik_test_pch LINKS aik_connector Qt6::Test)
target_include_directories(aik_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
