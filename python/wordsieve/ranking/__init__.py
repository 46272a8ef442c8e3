"""Ranking openers: the loop, its results file, and the threads or cluster that do the work."""
