import math
import statistics

from tests.practice.solvers import grab, numbers, solves


@solves("scaled-distance")
def scaled_distance(text):
    mean_x, sd_x, mean_y, sd_y, x, y = numbers(text)
    return math.dist((x / sd_x, y / sd_y), (mean_x / sd_x, mean_y / sd_y))


@solves("correlation")
def correlation(text):
    xs, ys = grab(r"load was (.*?), with", text), grab(r"order, was (.*?), with", text)
    stated = grab(r"mean of (\d+) and an sd of (\d+).*mean of (\d+) and an sd of (\d+)", text)
    assert stated == [f(v) for v in (xs, ys) for f in (statistics.mean, statistics.pstdev)]
    return statistics.correlation(xs, ys)


@solves("local-outlier-factor")
def local_outlier_factor(text):
    own, *others = grab(r"a reach of (\d+).*the reaches (.*?)\. A", text)
    return own / statistics.harmonic_mean(others)
