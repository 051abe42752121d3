"""Lessons, worksheets and presenter links."""
