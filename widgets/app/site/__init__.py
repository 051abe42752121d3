"""A folder of notebooks as pages."""
