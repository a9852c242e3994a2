aik_program(unit-tests RECURSE PCH aik_test_pch LINKS aik_test_support)
aik_suites(unit unit-tests)
