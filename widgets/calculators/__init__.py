"""The book's calculators, one module a chapter or set piece. Importing a module defines its calculators."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
