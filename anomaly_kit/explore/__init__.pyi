from .box import boxplot as boxplot
from .forest import forest as forest
from .kernels import gram as gram
from .kernels import kernel as kernel
from .lifting import lift as lift
from .spot import spot as spot
from .spread import zscore as zscore
from .svm import svm as svm
