"""Puzzles, one at a time."""
