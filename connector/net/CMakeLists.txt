find_package(CURL 7.87 REQUIRED)
aik_module(aik_net LINKS aik_store)
target_link_libraries(aik_net PRIVATE CURL::libcurl)
