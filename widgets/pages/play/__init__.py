"""The Canisters companion, which keeps the books for a game played on a real map."""
