aik_program(aik-desktop PCH aik_ui_pch LINKS aik_allocator aik_ui)
set_target_properties(aik-desktop PROPERTIES WIN32_EXECUTABLE ON)
