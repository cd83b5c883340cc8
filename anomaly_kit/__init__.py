"""Anomaly Kit: the library behind the course.

Every public name is listed in ``__init__.pyi`` and loads when it is first used, so
``import anomaly_kit`` is quick even on a slow laptop.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
