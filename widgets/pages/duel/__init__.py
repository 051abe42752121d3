"""The annotated duel."""
