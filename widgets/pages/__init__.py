"""The parts of pages. Each folder has one kind's Python, templates, script and styles. None imports Jupyter."""
