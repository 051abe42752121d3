from hypothesis import given, strategies as st

from rulekit import HouseRules, engines, formulas, tractors


@given(st.integers(1, 120))
def test_the_doubling_formulas(boxes):
    for burn in engines.ladder(boxes):
        assert formulas.value(formulas.doubling_energy(), B=boxes, n=burn.times) == burn.energy
        assert formulas.value(formulas.doubling_damage(), n=burn.times) == burn.damage
    assert formulas.value(formulas.most_doublings(), B=boxes) == engines.max_doublings(boxes)
    sparing = engines.max_doublings(boxes, HouseRules(last_box=False))
    assert (
        formulas.value(formulas.most_doublings(), B=engines.expendable(boxes, HouseRules(last_box=False)))
        == sparing
    )


def test_each_step_of_the_doubling_derivation_is_an_identity():
    for step in formulas.doubling_derivation():
        assert len({side.doit().expand() for side in step.sides}) == 1


@given(st.fractions(0, 99, max_denominator=4), st.integers(0, 4), st.sampled_from(list(tractors.MULTIPLIERS)))
def test_the_tractor_formulas(energy, distance, kind):
    strength, rest = (
        tractors.strength(energy, distance, kind),
        {"R": distance, "M": tractors.MULTIPLIERS[kind]},
    )
    assert formulas.value(formulas.tractor_strength(), E=energy, **rest) == strength
    assert formulas.value(formulas.tractor_energy(), S=strength, **rest) == energy
