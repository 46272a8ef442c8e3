"""Offline web pages: the explorer of a tree, and the charts of many games."""
