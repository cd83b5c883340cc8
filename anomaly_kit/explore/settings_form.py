"""The part of the workbench where a method's settings and its threshold rule are chosen."""

from typing import Any

import ipywidgets as w

from anomaly_kit.analysis.methods import KERNEL_SETTINGS, METHODS, setting_from_text
from anomaly_kit.detectors.rules import Contamination, MeanPlusKSigma, Rule, Threshold
from anomaly_kit.explore.sources import WIDE
from anomaly_kit.stats.inputs import as_number
from anomaly_kit.stats.order import Q1_POSITION

LABELS = {
    "ddof": "Divide by n minus",
    "robust": "Robust fit",
    "scale": "Scale the columns",
    "radius": "Radius",
    "min_points": "Points for a core",
    "n_trees": "Trees",
    "subsample": "Subsample size",
    "max_depth": "Depth limit",
    "random_state": "Seed",
    "kernel": "Kernel",
    "nu": "ν (nu)",
    "gamma": "γ (gamma)",
    "degree": "Degree d",
    "coef0": "Constant r",
    "tol": "Tolerance",
    "cache_size": "Cache size (MB)",
    "hidden": "Hidden units",
    "steps": "Training steps",
    "warm_up": "Warm-up readings",
    "weight": "Weight λ",
    "sd": "Known sd",
    "k": "k",
}
CHOICES = {"kernel": list(KERNEL_SETTINGS), "quartiles": list(Q1_POSITION)}
# For each rule: the name of its number, and a first value.
RULES = {
    "The method's own": ("", ""),
    "A fixed score": ("Score", "0.65"),
    "The top x%": ("x", "5"),
    "Mean + k sd": ("k sd", "3"),
}


class SettingsForm:
    """Only the settings that will be used are shown. An empty box means "choose for me"."""

    def __init__(self, method: str) -> None:
        defaults = METHODS[method].defaults
        self.fields = {name: _field(name, default) for name, default in defaults.items()}
        self.clock = w.Checkbox(description="Take the seed from the clock", **WIDE)
        self.rule_name = w.Dropdown(options=list(RULES), description="Threshold rule", **WIDE)
        self.number = w.Text(**WIDE)
        self.box = w.VBox()
        for control in (self.clock, self.fields.get("kernel")):
            if control:
                control.observe(lambda _: self._lay_out(), "value")
        self.rule_name.observe(lambda _: self._change_rule(), "value")
        self._lay_out()

    def settings(self) -> dict[str, Any]:
        """The keywords for ``ak.detect``."""
        values = {
            name: setting_from_text(field.value) if isinstance(field, w.Text) else field.value
            for name, field in self._in_use().items()
        }
        given = {name: value for name, value in values.items() if value is not None}
        return given | ({"random_state": "clock"} if self.clock.value else {})

    def rule(self) -> Rule | None:
        """The rule, or None for the method's own threshold."""
        label = RULES[self.rule_name.value][0]
        value = setting_from_text(self.number.value.strip().removesuffix("%"))
        if label == "x":
            return Contamination(as_number("x", value, above=0, below=100) / 100)
        return {"Score": Threshold, "k sd": MeanPlusKSigma}[label](value) if label else None

    def _in_use(self) -> dict[str, Any]:
        unused = {"random_state"} if self.clock.value else set()
        if kernel := self.fields.get("kernel"):
            unused |= {"gamma", "degree", "coef0"} - set(KERNEL_SETTINGS[kernel.value])
        return {name: field for name, field in self.fields.items() if name not in unused}

    def _change_rule(self) -> None:
        self.number.description, self.number.value = RULES[self.rule_name.value]
        self._lay_out()

    def _lay_out(self) -> None:
        clock = [self.clock] * ("random_state" in self.fields)
        number = [self.number] * bool(self.number.description)
        self.box.children = [*self._in_use().values(), *clock, self.rule_name, *number]


def _field(name: str, default: Any) -> Any:
    label = {"description": LABELS.get(name, name.capitalize()), **WIDE}
    if name in CHOICES:
        return w.Dropdown(options=CHOICES[name], value=default, **label)
    if isinstance(default, bool):
        return w.Checkbox(default, **label)
    start = {"random_state": 0, "warm_up": None}.get(name, default)
    return w.Text("" if start is None else str(start), placeholder="chosen for you", **label)
