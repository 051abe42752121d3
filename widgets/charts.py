"""Charts for a calculator of your own to yield."""

from widgets.core.charts import bars, lines

__all__ = ["bars", "lines"]
