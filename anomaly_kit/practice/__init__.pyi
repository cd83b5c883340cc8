from .dice import Dice as Dice
from .kinds import KINDS as KINDS
from .kinds import problem as problem
from .mistakes import Mistake as Mistake
from .problems import Problem as Problem
from .questions import CaseStudy as CaseStudy
from .questions import Question as Question
from .registry import kind as kind
