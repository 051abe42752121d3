"""Results that draw themselves in a notebook."""


class Drawn:
    def _repr_html_(self) -> str:
        from widgets.render import results  # only now, so that the rules load no interface

        return results.html(self)
