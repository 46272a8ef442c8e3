"""The contests: the files that people submit, and both sides of the CodinGame protocol."""
