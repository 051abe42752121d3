"""The kinds of question, one module a chapter. Importing a module adds its questions.

A prompt states any ruling or house rule that its answer hangs on, and any figure that is not given.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
