aik_module(aik_launcher LINKS aik_remote aik_server)
