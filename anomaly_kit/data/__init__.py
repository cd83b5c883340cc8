"""The data that the course uses. Each function says whether its data is real or invented."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
