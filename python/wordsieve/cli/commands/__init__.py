"""A file for each command, which has a function of the same name."""
