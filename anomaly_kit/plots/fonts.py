"""Fonts for the letters that Matplotlib's own font lacks, such as those of राशि.

Devanagari comes with the course. Other scripts use a font of the computer's, if it has one.
"""

import unicodedata
from functools import cache
from pathlib import Path

from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.font_manager import findfont, fontManager, get_font
from matplotlib.text import Text

BUNDLED = Path(__file__).parent / "typefaces" / "NotoSansDevanagari-Regular.ttf"
# How Linux, macOS and Windows name their fonts for a script. Nirmala UI has all the Indian ones.
NAMES = ("Noto Sans {}", "Lohit {}", "Kohinoor {}", "{} Sangam MN", "Nirmala UI")
OTHER_SPELLINGS = {"Bengali": "Bangla", "Oriya": "Odia"}


def add_fallbacks(artist: Artist) -> None:
    """Give each text in `artist` the fonts that it needs. Matplotlib's settings stay the same."""
    for axis in artist.findobj(Axis):
        axis.get_majorticklabels()  # A tick has no words until it is asked for them.
    for text in artist.findobj(Text):
        if text.get_text().isascii():
            continue
        own, font = text.get_fontfamily(), get_font(findfont(text.get_fontproperties()))
        missing = [letter for letter in text.get_text() if not font.get_char_index(ord(letter))]
        families = dict.fromkeys(family for letter in missing for family in _families(letter))
        if added := [family for family in families if family not in own]:
            text.set(fontfamily=[*own, *added], fontweight="normal")  # They may have no bold.


def _families(letter: str) -> list[str]:
    """The fonts at hand for this letter's script, which is the first word of its Unicode name."""
    script = unicodedata.name(letter, "").partition(" ")[0].title()
    spellings = dict.fromkeys([script, OTHER_SPELLINGS.get(script, script)])
    names = [name.format(spelling) for name in NAMES for spelling in spellings]
    return [name for name in names if name in _at_hand()]


@cache
def _at_hand() -> set[str]:
    fontManager.addfont(BUNDLED)
    return set(fontManager.get_font_names())
