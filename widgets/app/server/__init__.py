"""Voila, its readers and their kernels."""
