"""The data that the course uses. Each function says whether its data is real or invented."""

from .clouds import failing_motor, healthy_motor, network, stars, two_speed_motor
from .contexts import afternoons, family_payments
from .examples import payments, timed_payments
from .real import breast_cancer, elnino, newcomb, nile, shuttle
from .series import card_weeks, hostel_meter, water_flow
from .strays import copper, statecrime
from .upi import upi_month

__all__ = [
    "failing_motor",
    "healthy_motor",
    "network",
    "stars",
    "two_speed_motor",
    "card_weeks",
    "hostel_meter",
    "water_flow",
    "afternoons",
    "copper",
    "family_payments",
    "statecrime",
    "breast_cancer",
    "elnino",
    "newcomb",
    "nile",
    "payments",
    "shuttle",
    "timed_payments",
    "upi_month",
]
