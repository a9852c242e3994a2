aik_module(aik_doctor LINKS aik_clients)
