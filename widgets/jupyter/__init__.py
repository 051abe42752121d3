"""Panels as ipywidgets. Nothing else in the book makes a widget."""
