"""A chart of an author's own."""
