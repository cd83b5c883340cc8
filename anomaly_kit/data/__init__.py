"""The data that the course uses. Each function says whether its data is real or invented."""

from .clouds import failing_motor, healthy_motor, network, stars, two_speed_motor
from .contexts import afternoons, family_payments
from .examples import payments, timed_payments
from .handwriting import digits
from .real import breast_cancer, elnino, newcomb, nile, shuttle
from .scored import scored_payments
from .series import card_weeks, hostel_meter, water_flow
from .shapes import shape
from .strays import copper, statecrime
from .streams import bottles, pulse
from .upi import upi_month

__all__ = [
    "afternoons",
    "bottles",
    "breast_cancer",
    "card_weeks",
    "copper",
    "digits",
    "elnino",
    "failing_motor",
    "family_payments",
    "healthy_motor",
    "hostel_meter",
    "network",
    "newcomb",
    "nile",
    "payments",
    "pulse",
    "scored_payments",
    "shape",
    "shuttle",
    "stars",
    "statecrime",
    "timed_payments",
    "two_speed_motor",
    "upi_month",
    "water_flow",
]
