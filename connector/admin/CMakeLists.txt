aik_module(aik_admin LINKS aik_gateway)
