"""The default method: it finds each kind of anomaly and little else, and says why."""

import numpy as np
import pandas as pd
import pytest

import anomaly_kit as ak
from tests.analysis import clean_tables as clean

SEEDS = range(4)


def most_flags(rows):
    return rows * (0.05 if rows <= 50 else 0.02)


def flagged(result):
    return np.flatnonzero(result.flags).tolist()


@pytest.mark.parametrize("shape", clean.DRAWS)
@pytest.mark.parametrize("columns", [1, 4])
def test_a_clean_table_is_left_alone(shape, columns):
    for seed, rows in enumerate([20, 20, 35, 50, 60, 100, 365, 1500]):
        table = clean.table(shape, rows, columns, seed)
        assert ak.detect(table, columns=list(table)).flags.sum() <= most_flags(rows), (seed, rows)


@pytest.mark.parametrize("rows", [100, 365, 1500])
def test_a_statement_of_small_buys_and_large_transfers_is_left_alone(rows):
    dice = np.random.default_rng(rows)
    amounts = dice.lognormal(np.where(dice.random(rows) < 0.2, 9.5, 4.5), 1).round()
    table = clean.series("payments", rows, 0).assign(Value=amounts)
    assert ak.detect(table).flags.sum() <= most_flags(rows)


@pytest.mark.parametrize("shape", clean.SERIES)
def test_a_clean_series_is_left_alone(shape):
    for seed, rows in enumerate([20, 35, 50, 100, 200, 365, 365, 730, 1500]):
        result = ak.detect(clean.series(shape, rows, seed), columns="Value")
        assert result.flags.sum() <= most_flags(rows), (seed, rows, result.events)


@pytest.mark.parametrize("shape", ["bell", "skewed", "heavy-tailed", "rounded", "zero-heavy"])
@pytest.mark.parametrize(("rows", "columns"), [(60, 1), (365, 1), (365, 10)])
def test_a_wild_cell_cannot_hide_beside_two_larger_ones(shape, rows, columns):
    table = clean.table(shape, rows, columns, 1)
    table.loc[[3, 11, 17], "x0"] = table["x0"][table["x0"] > 0].median() * np.array([1e3, 3e3, 1e4])
    result = ak.detect(table)
    assert result.strangest(3).tolist() == [17, 11, 3] and result.flags[3]
    assert result.reasons[3].startswith("Point anomaly: x0 is ")


@pytest.mark.parametrize("shape", sorted(set(clean.SERIES) - {"monsoon"}))
def test_a_point_anomaly_is_found_in_every_kind_of_series(shape):
    table = clean.series(shape, 365, 2)
    table.loc[200, "Value"] = 100 * table["Value"].max()
    assert ak.detect(table).events.iloc[0][["start", "rows", "kind"]].tolist() == [
        table["Date"][200],
        1,
        "point",
    ]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("days", [42, 365])
def test_a_wednesday_as_quiet_as_a_weekend(seed, days):
    table = clean.series("weekly", days, seed).rename(columns={"Value": "Visitors"})
    table.loc[16, "Visitors"] = 40
    result = ak.detect(table.sample(frac=1, random_state=0))
    (reason,) = result.table["reason"][result.flags]
    words, usual = reason.rstrip(").").rsplit(": ", 1)
    assert words.startswith("Contextual anomaly: Visitors is 40 (usual for a Wednesday")
    assert abs(int(usual) - 120) < 10 and "weekly pattern" in str(result)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("days", [365, 1100])
def test_38_degrees_in_january(seed, days):
    table = clean.series("yearly", days, seed)
    table.loc[14, "Value"] = 38
    result = ak.detect(table)
    assert result.strangest(1).tolist() == [14] and result.flags.sum() <= 3
    assert result.reasons[14].startswith("Contextual") and "Jan" in result.reasons[14]
    assert "for January" in ak.detect(table, "mad", context="Month").reasons[14]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_stuck_sensor_is_one_event(seed):
    table = clean.series("daily", 720, seed)
    table.loc[300:359, "Value"] = 28.25
    (event,) = ak.detect(table).events.itertuples()
    assert (event.start, event.end, event.rows) == (*table["Date"][[300, 359]], 60)
    assert event.kind == "collective" and "stuck at 28.25 for 60 rows" in event.reason


def test_a_long_fault_keeps_its_true_end_and_none_of_it_is_called_normal():
    table = clean.series("daily", 1000, 0)
    table.loc[300:499, "Value"] = 28.25
    result = ak.detect(table)
    (event,) = result.events.itertuples()
    assert (event.start, event.end, event.rows) == (*table["Date"][[300, 499]], 100)
    assert "normal" not in set(result.table["prediction"][300:500])


@pytest.mark.parametrize("seed", SEEDS)
def test_eight_payments_within_two_minutes_are_one_event(seed):
    times = pd.Timestamp("2024-03-05 03:14") + pd.to_timedelta(15 * np.arange(8), unit="s")
    burst = pd.DataFrame({"Date": times, "Value": [310, 420, 505, 290, 380, 450, 350, 610]})
    events = ak.detect(pd.concat([clean.series("payments", 365, seed), burst])).events
    (event,) = events[events["kind"] == "collective"].itertuples()
    assert (event.start, event.end, event.rows) == (times[0], times[-1], 8)
    assert "a burst of 8 rows" in event.reason


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("shape", "size"), [("weekly", 25), ("trending", -20), ("daily", 3)])
def test_a_shift_is_one_event_where_it_starts(seed, shape, size):
    table = clean.series(shape, 400, seed)
    table.loc[250:, "Value"] += size
    result = ak.detect(table)
    (event,) = result.events[result.events["kind"] == "collective"].itertuples()
    assert table["Date"][247] <= event.start <= table["Date"][253] and "shifts to" in event.reason
    assert result.flags.sum() <= 8


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("length", [12, 60])
def test_a_shift_that_comes_back_is_one_event_throughout(seed, length):
    table = clean.series("daily", 1000, seed)
    table.loc[500 : 499 + length, "Value"] += 2.8
    result = ak.detect(table)
    assert result.flags[500 : 500 + length].mean() > 0.7 and result.flags.sum() < length + 10
    assert result.events["kind"][0] == "collective"


@pytest.mark.parametrize("seed", SEEDS)
def test_values_that_are_odd_only_together_even_with_gaps(seed):
    dice = np.random.default_rng(seed)
    height = dice.normal(165, 10, 400)
    table = pd.DataFrame({"Height": height, "Weight": height - 105 + dice.normal(0, 3, 400)})
    table["Pulse"] = np.where(dice.random(400) < 0.2, np.nan, dice.normal(72, 8, 400))
    table.loc[7] = 183, 44, np.nan
    table.loc[8] = 188, np.nan, 70
    result = ak.detect(table)
    assert result.strangest(1).tolist() == [7] and result.flags[7] and not result.flags[8]
    assert "odd together" in result.reasons[7] and "Weight is 44" in result.reasons[7]


def test_a_small_gang_is_flagged_whole():
    dice = np.random.default_rng(0)
    rows = np.vstack([dice.normal(0, 1, (1860, 6)), dice.normal(8, 1.5, (140, 6))])
    flags = ak.detect(pd.DataFrame(rows)).flags
    assert flags[1860:].mean() > 0.6 and flags[:1860].mean() < 0.02


@pytest.mark.parametrize("method", [None, "mad", "zscore", "knn"])
def test_a_row_with_a_gap_is_judged_on_what_it_has(method):
    table = clean.table("bell", 60, 2, 0).set_axis(["Amount", "Fee"], axis="columns")
    table.loc[5], table.loc[6] = (250000, np.nan), (np.nan, np.nan)
    result = ak.detect(table, method)
    assert result.table["prediction"][5:7].tolist() == ["anomalous", "not scored"]
    assert "Amount is 250000" in result.reasons[5]


@pytest.mark.parametrize("layout", ["two columns", "marked"])
def test_each_side_of_a_statement_is_judged_by_itself(layout):
    table = clean.series("payments", 200, 0).rename(columns={"Value": "Amount"})
    paid_in = table.index % 10 == 0
    table.loc[paid_in, "Amount"] = np.random.default_rng(0).normal(52000, 900, 20).round()
    table.loc[[55, 100], "Amount"] = 52000, 900000
    if layout == "marked":
        table["Dr/Cr"] = np.where(paid_in, "Cr", "Dr")
    else:
        amounts = table.pop("Amount")
        table["Withdrawal"], table["Deposit"] = amounts.mask(paid_in), amounts.where(paid_in)
    result = ak.detect(table)
    assert flagged(result) == [55, 100] and not np.isnan(result.scores).any()
    if layout == "two columns":
        assert ak.detect(table, "mad", ["Withdrawal", "Deposit"]).flags[[55, 100]].all()


def test_a_lone_salary_is_not_spending_but_a_lone_minus_is_judged():
    spends = np.array(ak.data.payments())
    salary = ak.detect(pd.DataFrame({"Amount": [*-spends, 50000]}))
    assert salary.table["prediction"].tolist() == ["normal"] * 9 + ["not scored"]
    assert flagged(ak.detect(pd.DataFrame({"Amount": [*spends, -2500]}))) == [9]


def test_the_rent_is_expected_and_a_repeated_theft_is_not():
    spending = clean.series("payments", 200, 0)
    for days, count in (([4, 35, 64], 0), ([4, 5, 64], 3)):
        dates = pd.Timestamp("2024-01-01 12:00") + pd.to_timedelta(days, unit="D")
        table = pd.concat([spending, pd.DataFrame({"Date": dates, "Value": 250000})])
        assert ak.detect(table).flags.sum() == count


def test_series_that_share_their_dates_are_told_apart():
    delhi, shimla = (clean.series("yearly", 120, seed) for seed in (0, 1))
    shimla["Value"] -= 15
    shimla.loc[50, "Value"] = delhi["Value"][50]
    table = pd.concat([delhi.assign(City="Delhi"), shimla.assign(City="Shimla")], ignore_index=True)
    result = ak.detect(table)
    assert flagged(result) == [170] and result.run.context == "City"
    assert result.reasons[170].startswith("Contextual") and "for Shimla" in result.reasons[170]


def test_dates_count_however_pandas_holds_them_and_a_lost_one_loses_no_row():
    table = clean.series("weekly", 70, 0)
    table.loc[[16, 30], "Value"] = 40, 9000
    forms = [table.set_index("Date"), table.astype({"Date": str})]
    forms += [table.assign(Date=table["Date"].dt.tz_localize("Asia/Kolkata"))]
    forms += [table.assign(Date=table["Date"].mask(table.index.isin([29, 30])))]
    for form in forms:
        result = ak.detect(form)
        assert flagged(result) == [16, 30] and not np.isnan(result.scores).any()
        result.picture()


def test_a_baseline_is_learnt_from_and_every_new_row_can_be_flagged():
    table = clean.series("weekly", 84, 0)
    normal, new = table[:70], table[70:].copy()
    assert not ak.detect(new, baseline=normal).flags.any()
    new.loc[72, "Value"] = 40
    assert flagged(ak.detect(new, baseline=normal)) == [2]
    assert ak.detect(new.assign(Value=9000 + new["Value"]), baseline=normal[["Value"]]).flags.all()


def test_real_data():
    timings = ak.data.newcomb()
    assert timings[ak.detect(pd.DataFrame(timings)).flags].tolist() == [-44, -2]
    assert ak.detect(ak.data.nile()).events[["start", "kind"]].values.tolist() == [
        [1899, "collective"]
    ]
    crime = ak.data.statecrime()
    assert crime["place"][ak.detect(crime).flags].tolist() == ["District of Columbia"]


def test_flagged_rows_come_first_and_the_picture_shows_the_band_and_the_event():
    table = clean.series("daily", 400, 0)
    table.loc[100:129, "Value"], table.loc[[200, 300], "Value"] = 28.25, (60, 900)
    result = ak.detect(table)
    rows = result._repr_html_().split("<tr")[2:]
    assert "is 900" in rows[0] and "is 60" in rows[1]
    assert [">anomalous<" in row for row in rows] == [True] * 32 + [False] * 168
    legend = result.picture().figure.legends[0]
    assert {"usual band", "event", "anomalous"} <= {x.get_text() for x in legend.get_texts()}
    exec(result.code.replace("...", "given"), names := {"given": table})
    assert flagged(names["result"]) == flagged(result)


def awkward_table(dice):
    """Tiny, constant, huge, gappy or disordered, with any of the options."""
    rows = int(dice.choice([3, 5, 12, 31, 70, 520]))
    draws = [*clean.DRAWS.values(), lambda d, n: np.full(n, 7.0), lambda d, n: np.zeros(n)]
    draws += [lambda d, n: d.normal(0, 1e14, n), lambda d, n: np.sort(d.integers(-3, 3, n)) / 10]
    draws += [lambda d, n: np.where(d.random(n) < 0.03, 1e6, d.choice([0, 5]))]
    names = ["Amount", "b", "c"][: dice.integers(1, 4)]
    table = pd.DataFrame({name: draws[dice.integers(len(draws))](dice, rows) for name in names})
    table = table.mask(dice.random(table.shape) < dice.choice([0, 0.1, 0.7]))
    options = {"columns": names}
    if dice.random() < 0.7:
        steps = [np.arange(rows), np.zeros(rows), dice.integers(0, 40, rows)][dice.integers(3)]
        times = pd.Timestamp("2024-01-01") + pd.to_timedelta(steps, unit="shD"[dice.integers(3)])
        table["When"] = steps if dice.random() < 0.2 else times
        table["When"] = table["When"].mask(dice.random(rows) < dice.choice([0, 0.2]))
        options["time"] = "When"
    if dice.random() < 0.3:
        table["Place"], options["context"] = dice.choice(["A", "A", "B", None], rows), "Place"
    if dice.random() < 0.3:
        options["baseline"] = table.sample(frac=0.6, random_state=0)
    if dice.random() < 0.3:
        options["rule"] = ak.Contamination(0.2)
    return table, options


@pytest.mark.parametrize("seed", range(3))
def test_an_awkward_table_gets_verdicts_or_one_sentence(seed):
    dice = np.random.default_rng(seed)
    for turn in range(50):
        table, options = awkward_table(dice)
        try:
            result = ak.detect(table, **options)
        except ak.InputError as error:
            assert "rows" in str(error)
            continue
        assert len(result.table) == len(table) and result.events["rows"].sum() == result.flags.sum()
        for flag, reason in zip(result.flags, result.reasons, strict=True):
            assert ("anomaly: " in reason) == flag and "nan" not in reason
        result._repr_html_()
        if turn % 10 == 0:
            result.picture()._repr_mimebundle_()
