"""Planning and proving: one tree or a ranking of openers, on threads or on a cluster."""
