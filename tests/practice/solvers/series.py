"""Context, limits and readings that arrive one at a time."""

from datetime import datetime, timedelta
from fractions import Fraction
from math import sqrt
from re import findall, search
from statistics import mean, pvariance

from . import grab, numbers, only, solves, table


@solves("context-z")
def context_z(text):
    days = search(r"Today is one of the (.*?),", text)[1]
    centre, sd = only(numbers(" ".join(row[1:])) for row in table(text) if row[0] == days)
    (today,) = grab(r"the number is (\d+)", text)
    return (today - centre) / sd


@solves("seasonal-residual")
def seasonal_residual(text):
    month, new = search(r"In (\w+) of year 4, the number is (\d+)", text).groups()
    earlier = only(row[1:] for row in table(text) if row[0] == month)
    return mean(int(new) - Fraction(old) for old in earlier)


@solves("past-the-limit")
def past_the_limit(text):
    target, leeway, *amounts = grab(r"should hold (.*?) One is", text)
    assert len(amounts) == 6
    return only(abs(x - target) - leeway for x in amounts if abs(x - target) > leeway)


@solves("impossible-travel")
def impossible_travel(text):
    first, second = (datetime.strptime(time, "%H:%M") for time in findall(r"\d+:\d+", text))
    (km,) = grab(r"([\d,]+) km away", text)
    return km / ((second - first) / timedelta(hours=1))


@solves("window-count")
def window_count(text):
    *times, width = map(int, grab(r"midnight: (.*?)\. .*t \+ (\d+)", text))
    starts = [halves / 2 for halves in range(2 * max(times) + 1)]
    return max(sum(start <= time < start + width for time in times) for start in starts)


@solves("ewma")
def ewma(text):
    weight, now, first, second = grab(r"lambda = ([\d.]+).*is now (.*?) Find", text)
    return weight * second + weight * (1 - weight) * first + (1 - weight) ** 2 * now


@solves("cusum")
def cusum(text):
    target, allowance, *readings = grab(r"target is (.*?) A cum.*readings are (.*?) in", text)
    # S is the largest total excess of any run that ends now, and the run may be empty.
    excess = [x - target - allowance for x in readings]
    return max(sum(excess[start:]) for start in range(len(excess) + 1))


@solves("welford-step")
def welford_step(text):
    count, centre, squares, new = grab(r"After (.*?) Find", text)
    gap = sqrt(squares / 2)
    readings = [centre - gap, centre + gap] + [centre] * int(count - 2)
    return pvariance(map(float, [*readings, new]))
