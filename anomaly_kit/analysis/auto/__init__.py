"""The method ``auto``: look at a table as the course teaches, and say what was done.

    scales.py       put skewed amounts on a log scale              chapter 6
    expected.py     take out the trend and the calendar's pattern  chapter 7
    bands.py        draw a band that wild values cannot widen      chapter 4
    collective.py   find a stuck sensor, a shift or a burst        chapter 8
    together.py     find rows that are odd only as a whole         chapters 10 to 12

measures.py takes one column through the first four. judging.py joins the columns into a score for
each row, on which 1 is the line. explaining.py gives the reasons, and account.py tells the steps.
"""
