"""A chapter's fixed text."""
