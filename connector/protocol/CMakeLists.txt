aik_module(aik_protocol LINKS aik_base)
