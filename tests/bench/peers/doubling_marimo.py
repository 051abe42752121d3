import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    import plotly.graph_objects as go

    from rulekit import engines

    boxes = mo.ui.slider(11, 40, value=11, label="Boxes")
    times = mo.ui.slider(0, 4, value=2, label="Doublings")
    text = "Each doubling adds the current boxes as energy, then destroys one more box than the last."
    mo.vstack([mo.md(f"# Engine doubling\n{text}"), boxes, times])
    return boxes, engines, go, mo, times


@app.cell
def _(boxes, engines, go, mo, times):
    steps = engines.ladder(boxes.value)
    figure = go.Figure(
        [go.Scatter(y=[getattr(s, name) for s in steps], name=name) for name in ("energy", "damage")]
    )
    mo.vstack([mo.md(f"{steps[times.value].energy} energy and {steps[times.value].damage} damage"), figure])
