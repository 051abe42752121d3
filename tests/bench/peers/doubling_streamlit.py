import plotly.graph_objects as go
import streamlit as st

from rulekit import engines

st.title("Engine doubling")
st.write("Each doubling adds the current boxes as energy, then destroys one more box than the last.")
steps = engines.ladder(st.slider("Boxes", 11, 40, 11))
burn = steps[st.slider("Doublings", 0, 4, 2)]
st.write(f"{burn.energy} energy and {burn.damage} damage")
energy, damage = [step.energy for step in steps], [step.damage for step in steps]
st.plotly_chart(
    go.Figure([go.Scatter(y=energy, name="Energy"), go.Scatter(y=damage, name="Damage")]), key="chart"
)
