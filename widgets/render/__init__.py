"""Blocks as HTML, SVG, MathML and Plotly figures."""
