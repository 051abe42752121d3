"""The frame around every calculator."""
