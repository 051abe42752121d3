"""The static edition: the same pages, with the same Python running in the reader's browser."""
