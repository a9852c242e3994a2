aik_module(aik_server LINKS aik_admin)
target_link_libraries(aik_server PRIVATE Qt6::HttpServer)
