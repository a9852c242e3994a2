aik_precompiled_header(aik_cli_pch HEADERS <CLI/CLI.hpp> LINKS CLI11::CLI11)
aik_program(aik PCH aik_cli_pch LINKS aik_allocator aik_connector CLI11::CLI11)
