add_subdirectory(base)
add_subdirectory(protocol)
add_subdirectory(store)
add_subdirectory(net)
add_subdirectory(services)
add_subdirectory(services/docs)
add_subdirectory(services/openapi)
add_subdirectory(services/relay)
add_subdirectory(clients)

# Everything that works without a screen.
add_library(aik_connector INTERFACE)
target_link_libraries(aik_connector INTERFACE aik_services aik_docs aik_openapi aik_relay aik_clients)
