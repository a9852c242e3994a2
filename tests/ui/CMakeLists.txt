aik_precompiled_header(aik_ui_test_pch LINKS aik_ui Qt6::Test HEADERS <QtWidgets> <QTest> <QSignalSpy>)
aik_program(ui-tests PCH aik_ui_test_pch LINKS aik_ui aik_test_support)
add_dependencies(ui-tests aik)
aik_suites(ui ui-tests)
