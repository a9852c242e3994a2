aik_module(aik_gateway LINKS aik_docs aik_openapi aik_relay)
