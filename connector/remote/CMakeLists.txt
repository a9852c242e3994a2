aik_module(aik_remote LINKS aik_net aik_protocol)
