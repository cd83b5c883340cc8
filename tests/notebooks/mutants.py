"""Every version of a function that is one small slip away from it."""

import ast
import copy

SWAPS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
}
CONFUSED = {
    "min": ["max"],
    "max": ["min", "sum"],
    "any": ["all"],
    "sum": ["max", "len"],
    "mean": ["median"],
    "median": ["mean"],
    "pstdev": ["stdev", "pvariance"],
    "std": ["var"],
    "var": ["std"],
}


def mutants(source):
    """The source of each mutant of the function that `source` defines."""
    tree = ast.parse(source)
    names = {a.arg for a in tree.body[0].args.args}
    names |= {n.id for n in ast.walk(tree) if type(n) is ast.Name and type(n.ctx) is ast.Store}
    found = set()
    for parent in ast.walk(tree):
        for field, held in ast.iter_fields(parent):
            for place, node in enumerate(held if isinstance(held, list) else [held]):
                for slip in _slips(node, sorted(names)):
                    changed = slip
                    if isinstance(held, list):
                        changed = [*held[:place], slip, *held[place + 1 :]]
                    setattr(parent, field, changed)
                    found.add(ast.unparse(tree))
                    setattr(parent, field, held)
    return sorted(found - {ast.unparse(tree)})


def _slips(node, names):
    """What might have been written in place of one node."""
    yield from (other() for other in SWAPS.get(type(node), []))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(x) for x in (value + 1, value - 1, round(value, 2)))
        case ast.Name(name, ast.Load()):
            others = names if name in names else CONFUSED.get(name, [])
            yield from (ast.Name(other) for other in others)
        case ast.Attribute(owner, name):
            yield from (ast.Attribute(owner, other) for other in CONFUSED.get(name, []))
        case ast.UnaryOp(_, operand):  # A lost "not" or minus.
            yield operand
        case ast.Call(_, arguments):  # A lost abs, sorted, sqrt or max.
            yield from arguments
            if ast.unparse(node.func) == "sorted":
                yield ast.parse(f"sorted(set({ast.unparse(arguments[0])}))", mode="eval").body
        case ast.BinOp(left, operator, right):
            yield from (left, right, ast.BinOp(right, operator, left))
            if isinstance(operator, ast.Sub):
                yield ast.Call(ast.Name("abs"), [node], [])
        case ast.BoolOp(_, parts):
            yield from parts
        case ast.Compare(left, [first, second], [middle, right]):
            yield from (
                ast.Compare(left, [first], [middle]),
                ast.Compare(middle, [second], [right]),
            )
        case ast.Slice(lower, upper):
            yield from (ast.Slice(upper, lower), ast.Slice())
        case ast.For() | ast.comprehension():  # A loop that misses its first or last turn.
            for part in ("1:", ":-1"):
                short = copy.copy(node)
                short.iter = ast.parse(f"list({ast.unparse(node.iter)})[{part}]", mode="eval").body
                yield short
        case ast.While(test, body):
            yield ast.If(test, body, [])
        case ast.If():
            yield ast.Pass()
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=0)
        case ast.Return(value):
            for wrapper in ("abs", "int", "sorted"):
                yield ast.Return(ast.Call(ast.Name(wrapper), [value], []))
