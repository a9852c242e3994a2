aik_precompiled_header(aik_ui_pch LINKS Qt6::Widgets Qt6::Svg HEADERS
    <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QGridLayout> <QLabel> <QLineEdit> <QPainter>
    <QPlainTextEdit> <QPushButton> <QSpinBox> <QStyleOption> <QTreeView>)

aik_module(aik_ui RECURSE PCH aik_ui_pch LINKS aik_connector Qt6::Widgets Qt6::Svg)
target_include_directories(aik_ui PUBLIC ${PROJECT_SOURCE_DIR})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(aik_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translations(aik_ui TS_FILES ${translations} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(aik_ui PUBLIC Qt6::DBus)
    target_link_libraries(aik_ui_pch PRIVATE Qt6::DBus)
endif()
