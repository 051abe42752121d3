"""Calculators as data: their inputs, their blocks, and working one out. Nothing here makes HTML."""
