aik_module(aik_server LINKS aik_gateway)
target_link_libraries(aik_server PRIVATE Qt6::HttpServer)
