"""Codes for a missing value, Dr/Cr columns and dates in parts are understood before judging."""

import datetime

import numpy as np
import pandas as pd
import pytest

import anomaly_kit as ak
from anomaly_kit.analysis.preparing import prepare

WARM = [28.1, 27.6, 28.4, 41.0, 27.9, 28.3]
SPENT = [60, 80, 70, 90, 50, 75]
HPA = [1004, 1010, 1008, 1012, 1006]


def prepared(columns):
    """Also checks that the original is untouched, and that an odd index is kept."""
    table = pd.DataFrame(columns)
    table.index = [7] * len(table)
    before = table.copy()
    ready = prepare(table)
    pd.testing.assert_frame_equal(table, before)
    assert ready.table.index.equals(table.index)
    return ready


def from_file(folder, text):
    (folder / "t.csv").write_text(text, encoding="utf-8")
    return prepare(ak.read_table(folder / "t.csv", say=None))


@pytest.mark.parametrize(
    ("name", "real", "codes"),
    [
        ("T2M", WARM, [-999] * 3),
        ("x", WARM, [-999]),
        ("x", WARM, [-999] * 20),
        ("x", WARM, [-9999, -99.9, -999, -999.9]),
        ("x", [-3, 2, -1, 4, 0], [-999]),
        ("x", WARM, [9999] * 3),
        ("x", [], [-999] * 3),
        ("Temp (°C)", [-12, -20, -8, -15], [-99.9]),
        ("Tmax", WARM, [99.9] * 3),
        ("Temperature", WARM, [9999]),
        ("Rain_mm", [0, 0, 0, 99.9, 310, 12], [-99.9]),
        ("Pressure", [*HPA, 999, 999.9], [9999.9, -999]),
        ("Income", [12000, 30000, 18000], [-999] * 3),
    ],
)
def test_a_sentinel_is_a_reported_gap(name, real, codes):
    ready = prepared({name: real + codes})
    assert ready.table[name].dropna().tolist() == real
    (note,) = ready.notes
    assert f"{codes[0]} " in note and f"({len(codes)} of {len(real + codes)} rows)" in note


@pytest.mark.parametrize("kind", ["float32", "Float64", str, object])
def test_a_sentinel_is_found_in_any_type_of_column(kind):
    ready = prepared({"x": pd.Series([*WARM, -99.9]).astype(kind)})
    assert ready.table["x"].isna().tolist() == [False] * 6 + [True]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Pressure", [*HPA, 999]),
        ("x", [*HPA, 999, 999, 999]),
        ("UnitPrice", [*SPENT, 999, 999, 999, 9999]),
        ("Payment", [*SPENT, 9999, 9999, 9999]),
        ("Amount", [*SPENT, -999]),
        ("Amount", [-60, -80, 30000, -999, -999, -999]),
        ("Column 1", [*SPENT, 9999]),
        ("Column 1", [-60, -80, -70, -999]),
        ("Humidity", [30, 35, 32, 99.9, 99.9, 99.9]),
        ("Depth", [-1200, 40, 300, -700, -999]),
    ],
)
def test_nines_that_may_be_real_are_kept(name, values):
    ready = prepared({name: values})
    assert ready.table[name].tolist() == values and not ready.notes


def test_a_rupee_sign_shows_that_nines_are_a_price(tmp_path):
    ready = from_file(tmp_path, "Item,x\nA,₹60\nB,₹70\n" + "C,₹9999\n" * 3)
    assert ready.table["x"].tolist() == [60, 70, 9999, 9999, 9999]


@pytest.mark.parametrize(
    "columns",
    [
        {"Amount": [60, 999, 30000], "Dr/Cr": ["Dr", "DR.", " cr"]},
        {"Type": pd.Categorical(["DEBIT", "DEBIT", "CREDIT"]), "Amount": [60, 999, 30000]},
        {"D/C": ["D", "D", "C"], "Ref": [5, 8, 9], "Amount": ["60", "999", "30,000.00"]},
        {"Amount": [60, 999, 30000], "Fee": [1, 2, 3], "Type": ["Expense", "Expense", "Income"]},
        {"Amount": [60, 999, 30000], "Debit / Credit": [None, "", "Cr"]},
        {"Amount": [60, 999, 30000], "Balance": [5, 6, 7], "Dr/Cr": ["Dr", "Dr", "Cr"]},
        {"Amount": [-60, -999, 30000], "Dr/Cr": ["Dr", "Dr", "Cr"]},
        {"Amount": [-60, -999, 30000], "Balance": [-5, -6, 7]},
    ],
)
def test_amounts_are_signed(columns):
    ready = prepared(columns)
    assert ready.table["Amount"].tolist() == [-60, -999, 30000]
    assert ready.signed == ["Amount"]


@pytest.mark.parametrize(
    "text",
    [
        "Sl. No.,x,Dr / Cr,Balance,Dr / Cr\n1,12.50,DR,900.00,CR\n2,100.00,CR,1000.00,CR\n",
        "Who;x\nShop;12,50-\nOffice;100,00+\n",
        "Who,x\nShop,12.50 Dr\nOffice,100.00 Cr\n",
    ],
)
def test_a_statement_is_signed_however_the_bank_writes_it(tmp_path, text):
    ready = from_file(tmp_path, text)
    assert ready.table["x"].tolist() == [-12.5, 100] and ready.signed == ["x"]


@pytest.mark.parametrize(
    "columns",
    [
        {"Fee": [60, 80], "Grade": ["C", "D"]},
        {"Amount": [60, 80], "Card type": ["Debit", "Credit"]},
        {"Amount": [60, 80], "Status": ["Paid", "Paid"]},
        {"Amount": [60, 80], "Balance": [900, 820], "Dr/Cr": ["Cr", "Cr"]},
        {"Withdrawal": [60, None], "Deposit": [None, 80], "Dr/Cr": ["Dr", "Cr"]},
        {"Temperature": [-3, 4]},
        {"D.O.B.": ["13/04/2010", "15/06/2010"], "Marks": [60, 70]},
        {"Date": pd.to_datetime(["2025-04-01"] * 2), "Time": [12.5, 13.1], "HR": [72, 80]},
        {"Year": ["2010-11", "2011-12"], "mm": [3.5, 8]},
        {0: [1.5, 2.5], 1: [True, False], 2: [None, None]},
    ],
)
def test_other_tables_are_left_alone(columns):
    ready = prepared(columns)
    assert ready.table.reset_index(drop=True).equals(pd.DataFrame(columns))
    assert not (ready.notes or ready.signed or ready.not_measures or ready.time or ready.context)


@pytest.mark.parametrize(
    ("columns", "moment"),
    [
        ({"YEAR": 2024, "MO": 2, "DY": 29}, "2024-02-29"),
        ({"YEAR": 2024, "DOY": 366}, "2024-12-31"),
        ({"Year": 2024, "Month": "Sept"}, "2024-09-01"),
        ({"Year": 2024, "Month": "03", "Date": 5}, "2024-03-05"),
        ({"YEAR": 2024, "MO": 2, "DY": 3, "HR": 23}, "2024-02-03 23:00"),
        ({"YYYY": 2024, "MM": 2, "DD": 3, "hh": 4, "mm": 5}, "2024-02-03 04:05"),
        ({"Date": pd.Timestamp("2025-04-13"), "Hour": 7}, "2025-04-13 07:00"),
        ({"Date": "13/04/2025", "Txn Time": "3:14 PM"}, "2025-04-13 15:14"),
        ({"Date": datetime.date(2025, 4, 1), "Time": datetime.time(0, 1, 2)}, "2025-04-01 0:01:02"),
        ({"Date": 20250413, "Time": pd.Timedelta(hours=9)}, "2025-04-13 09:00"),
        ({"Date": 45760.5}, "2025-04-13 12:00"),
        ({"Month": "2025-04"}, "2025-04-01"),
        ({"Month": "Apr 2025"}, "2025-04-01"),
    ],
)
def test_parts_become_one_date(columns, moment):
    ready = prepared(columns | {"MIN": [21.5, 22.0]})
    assert ready.table[ready.time].tolist() == [pd.Timestamp(moment)] * 2
    assert set(ready.not_measures) == set(columns) - {ready.time}
    assert ready.notes


def test_a_day_that_does_not_exist_is_reported():
    ready = prepared({"YEAR": 2025, "MN": 2, "DT": [28, 30], "MAX": [30, 31], "MIN": [15, 16]})
    assert ready.table["Date"].tolist() == [pd.Timestamp("2025-02-28"), pd.NaT]
    assert ready.not_measures == ["YEAR", "MN", "DT"] and "no date in 1 of 2" in ready.notes[0]


def test_a_file_laid_out_as_nasa_power_does(tmp_path):
    top = "-BEGIN HEADER-\nDaily data, simulated\nDates (month/day/year): 01/01/2025 onward\n"
    top += "T2M     Temperature at 2 Meters (C)\n-END HEADER-\nYEAR,MO,DY,T2M\n"
    rows = [f"2025,1,{day},{x}\n" for day, x in enumerate(WARM + [-999.0] * 3, 1)]
    ready = from_file(tmp_path, top + "".join(rows))
    assert ready.table[ready.time].tolist() == list(pd.date_range("2025-01-01", periods=9))
    assert ready.table["T2M"].dropna().tolist() == WARM
    assert ready.not_measures == ["YEAR", "MO", "DY"]


def test_payments_within_two_minutes_can_be_seen(tmp_path):
    rows = [f"13/04/2025,23:{10 + i // 4}:{i % 4 * 15:02},60\n" for i in range(8)]
    ready = from_file(tmp_path, "Date,Time,Amount\n" + "".join(rows))
    assert ready.time == "Date"
    assert ready.table["Date"].tolist() == list(
        pd.date_range("2025-04-13 23:10", periods=8, freq="15s")
    )


def test_the_names_of_stations_are_the_context(tmp_path):
    names = [f"{letter}pur" for letter in "ABCDEFGHIJKLMN"]
    rows = "".join(f"{year},{year % 7}\n" for year in range(2001, 2013))
    ready = from_file(tmp_path, "\n".join(f"{name}\nYear,Rain\n{rows}" for name in names))
    assert ready.table[ready.context].tolist() == np.repeat(names, 12).tolist()
    assert prepared({"Station": ["A", "B"] * 10, "x": 1}).context == "Station"
    assert prepared({"Station": ["A", "B"], "x": 1}).context is None
