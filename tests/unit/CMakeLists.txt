find_package(Qt6 REQUIRED COMPONENTS DBus)
aik_program(unit-tests RECURSE PCH aik_test_pch LINKS aik_test_support Qt6::DBus)
aik_suites(unit unit-tests)
