"""Voila and its readers."""
