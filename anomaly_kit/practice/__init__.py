"""Questions written once, and shown as a quiz, an assignment or a paper."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
