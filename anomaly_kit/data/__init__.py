"""The data that the course uses. Each function says whether its data is real or invented."""

from .examples import payments, timed_payments
from .real import breast_cancer, elnino, newcomb, nile, shuttle

__all__ = ["breast_cancer", "elnino", "newcomb", "nile", "payments", "shuttle", "timed_payments"]
