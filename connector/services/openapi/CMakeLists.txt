aik_module(aik_openapi LINKS aik_services)
