"""For each function that an assignment asks for, random arguments that its question allows.

The numbers are small and often equal, so that they land on boundaries. A draw that breaks one of
the question's promises gives None.
"""

from fractions import Fraction
from random import Random
from statistics import median, pstdev, pvariance


class Draw(Random):
    def number(self, low=-6, high=12):
        return self.randint(low, high) + self.choice([0, 0, 0, 0.5])

    def positive(self):
        return self.number(1, 6)

    def share(self):
        return self.randint(1, 19) / 20

    def some(self, make=None, least=1, most=8):
        return self.many(self.randint(least, most), make)

    def many(self, count, make=None):
        return [(make or self.number)() for _ in range(count)]

    def columns(self, *makers, least=1):
        count = self.randint(least, 6)
        return [self.many(count, make) for make in makers]

    def flag(self):
        return self.random() < 0.5

    def group(self):
        return self.choice("abc")

    def varied(self):
        return self.sample(range(-6, 13), 2) + self.some(least=0, most=6)

    def points(self, least=1):
        width = self.randint(1, 3)
        return self.some(lambda: self.many(width), least, 5)


def modified_z(d):
    values = d.varied()
    return (d.number(), values) if median(abs(x - median(values)) for x in values) else None


def peel(d):
    values = d.some(lambda: d.choice([1, 1, 1, 3, 3, 5, d.number(-30, 60)]), 4, 9)
    threshold, left = d.choice([1, 1.5, 2, 2.5]), sorted(values)
    while pstdev(left):
        if left[-1] - sum(left) / len(left) <= threshold * pstdev(left):
            return values, threshold
        left.pop()
    return None


def cheapest_threshold(d):
    truth, scores = d.columns(d.flag, d.number)
    lines, prices = d.sample(range(-6, 13), d.randint(1, 4)), d.many(2, d.positive)
    pairs = list(zip(truth, scores, strict=True))
    bills = [sum(prices[bad] for bad, x in pairs if bad != (x > line)) for line in lines]
    return (truth, scores, lines, *prices) if bills.count(min(bills)) == 1 else None


def z_in_group(d):
    values, groups = d.columns(d.number, d.group, least=2)
    group = d.choice(groups)
    own = {x for x, name in zip(values, groups, strict=True) if name == group}
    return (d.number(), group, values, groups) if len(own) > 1 else None


def best_split(d):
    values = d.some(least=4)
    exact = list(map(Fraction, values))
    splits = [(exact[:i], exact[i:]) for i in range(2, len(values) - 1)]
    leftovers = [sum(len(side) * pvariance(side) for side in sides) for sides in splits]
    return (values,) if leftovers.count(min(leftovers)) == 1 else None


def events_caught(d):
    ends = sorted(d.sample(range(20), 2 * d.randint(0, 3)))
    events = [[a, d.choice([a, b, b])] for a, b in zip(ends[::2], ends[1::2], strict=True)]
    return events, d.sample(range(20), d.randint(0, 6))


def welford_update(d):
    n = d.randint(0, 9)
    return n, d.number() * (n > 0), d.positive() * (n > 1), d.number()


def correlation_of(d):
    columns = d.columns(d.number, d.number, least=2)
    return columns if all(map(pstdev, columns)) else None


def kth_distance(d):
    rows = d.points(least=2)
    return rows, d.randrange(len(rows)), d.randint(1, len(rows) - 1)


def noise_values(d):
    values = d.some()
    return values, d.positive(), [x for x in values if d.random() < 0.3]


def path_length(d):
    values = d.some()
    return d.choice(values), values, d.some(lambda: d.number() + 0.25, 0, 5)


def decision_value(d):
    point, *supports = d.points(least=2)
    return point, supports, d.many(len(supports), d.share), d.share() / 5, d.share()


def rebuild_on_line(d):
    columns = d.columns(d.number, d.number, d.number)
    return columns if any(columns[2]) else None


def group_alarm_rate(d):
    flags, truth, groups = d.columns(d.flag, d.flag, d.group)
    honest = [group for group, bad in zip(groups, truth, strict=True) if not bad]
    return (flags, truth, groups, d.choice(honest)) if honest else None


ALLOWED = {
    "outside_limits": lambda d: (d.some(), d.number(), d.positive()),
    "odd_for_month": lambda d: (d.number(), d.randint(1, 12), d.many(12)),
    "busiest": lambda d: (sorted(d.some(lambda: d.randint(0, 20))), d.randint(1, 9)),
    "standard_deviation": lambda d: (d.some(),),
    "z_score": lambda d: (d.number(), d.varied()),
    "is_anomaly": lambda d: (d.number(), d.some(least=2, most=4), d.positive()),
    "median": lambda d: (d.some(),),
    "fences": lambda d: (d.some(least=4),),
    "outliers": lambda d: (d.some(lambda: d.choice([4, 5, 6, 7, d.number()]), 4, 10),),
    "mad": lambda d: (d.some(),),
    "modified_z": modified_z,
    "peel": peel,
    "four_counts": lambda d: (*d.columns(d.flag, d.number), d.number()),
    "f1_from_counts": lambda d: d.many(3, lambda: d.randint(0, 4)),
    "cheapest_threshold": cheapest_threshold,
    "chance_of_any_alarm": lambda d: (d.share(), d.randint(1, 9)),
    "chance_after_pass": lambda d: d.many(3, d.share),
    "auc_from_pairs": lambda d: (d.some(), d.some()),
    "z_in_group": z_in_group,
    "group_residuals": lambda d: d.columns(d.number, d.group),
    "top_speed": lambda d: ([(t, d.number(0)) for t in d.sample(range(40), d.randint(2, 5))],),
    "recent_total": lambda d: (*d.columns(d.positive, d.positive), d.positive(), d.positive()),
    "best_split": best_split,
    "events_caught": events_caught,
    "ewma_values": lambda d: (d.some(), d.number(), d.share()),
    "cusum_for_a_fall": lambda d: (d.some(), d.number(), d.number(0, 2)),
    "welford_update": welford_update,
    "scaled_distance": lambda d: d.columns(d.number, d.number, d.positive),
    "correlation_of": correlation_of,
    "largest_mahalanobis": lambda d: (d.some(lambda: d.many(2)), 2 * d.share() - 1),
    "kth_distance": kth_distance,
    "core_values": lambda d: (d.some(), d.positive(), d.randint(1, 4)),
    "noise_values": noise_values,
    "path_length": path_length,
    "average_path": lambda d: (d.randint(2, 40),),
    "forest_score": lambda d: (d.some(d.positive), d.randint(2, 40)),
    "dot": lambda d: d.columns(d.number, d.number),
    "polynomial": lambda d: (
        *d.columns(d.number, d.number),
        d.share(),
        d.number(),
        d.randint(1, 4),
    ),
    "rbf": lambda d: (*d.columns(d.number, d.number), d.share() / 20),
    "scale": lambda d: d.columns(d.number, d.number, d.positive),
    "decision_value": decision_value,
    "count_errors": lambda d: d.columns(d.flag, d.flag),
    "reconstruction_error": lambda d: d.columns(d.number, d.number),
    "rebuild_on_line": rebuild_on_line,
    "neuron": lambda d: (*d.columns(d.number, lambda: d.share() - 0.5), d.number(-2, 2)),
    "scale_test_set": lambda d: (d.varied(), d.some()),
    "group_alarm_rate": group_alarm_rate,
}


def allowed_inputs(function, count):
    draw, found = Draw(function), []
    while len(found) < count:
        if arguments := ALLOWED[function](draw):
            found.append(tuple(arguments))
    return found
