from . import kernels as kernels
from . import order as order
from . import spread as spread
