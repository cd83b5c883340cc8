from . import kernels as kernels
from . import metrics as metrics
from . import order as order
from . import spread as spread
