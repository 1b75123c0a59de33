"""Small, plausible slips, made one at a time in a solution's syntax tree."""

import ast
import copy
from collections.abc import Iterator

OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.Mod: [],
}
COMPARISONS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.In: [ast.NotIn],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
LOOKALIKES = {
    "sin": "cos",
    "cos": "sin",
    "tan": "sin",
    "min": "max",
    "argmax": "argmin",
}


def slips(node, usual):
    """What might stand in this node's place."""
    match node:
        case ast.BinOp(left, op, right):
            yield from (
                ast.BinOp(left, other(), right) for other in OPERATORS[type(op)]
            )
            yield from (left, right, call("abs", node))
            if isinstance(op, ast.Sub | ast.Div):
                yield ast.BinOp(right, op, left)
        case ast.AugAssign(target, op, value):
            yield ast.AugAssign(target, OPERATORS[type(op)][0](), value)
            yield ast.Pass()
        case ast.Assign(targets, value):
            yield ast.Assign(targets, ast.BinOp(ast.Constant(2), ast.Mult(), value))
        case ast.UnaryOp(ast.USub() | ast.Not(), operand):
            yield operand
        case ast.Compare(left, [op], others):
            yield from (
                ast.Compare(left, [new()], others) for new in COMPARISONS[type(op)]
            )
            yield from map(ast.Constant, (True, False))
        case ast.BoolOp(op, values):
            yield ast.BoolOp(ast.Or() if isinstance(op, ast.And) else ast.And(), values)
            yield from values
        case ast.Constant(int(number) | float(number)) if type(number) is not bool:
            yield from map(
                ast.Constant, {number + 1, number - 1, 2 * number} - {number}
            )
        case ast.Name(name, ast.Load()) if name in usual:
            yield from (expression(usual[name]), call("abs", node))
            yield ast.UnaryOp(ast.USub(), node)
        case ast.Name(name) if name in LOOKALIKES:
            yield ast.Name(LOOKALIKES[name])
        case ast.Attribute(value, name) if name in LOOKALIKES:
            yield ast.Attribute(value, LOOKALIKES[name])
        case ast.Subscript(value, ast.Name(), context):
            yield from (ast.Subscript(value, ast.Constant(n), context) for n in (0, 1))
        case ast.Call(function, [only]):
            yield only
        case ast.Call(function, [first, second]):
            yield from (ast.Call(function, [second, first], node.keywords), first)
        case ast.Break():
            yield ast.Pass()


def call(name, argument):
    return ast.Call(ast.Name(name), [argument], [])


def expression(code):
    return ast.parse(code, mode="eval").body


def mutants(code, name, usual) -> Iterator[tuple[str, str]]:
    """Each as (the line as it now reads, the whole code). `usual` holds, as code, the
    value that a learner might write in place of each argument."""
    tree = ast.parse(code)
    original, seen = ast.unparse(tree).splitlines(), {ast.unparse(tree)}
    helpers = [node for node in tree.body if getattr(node, "name", name) != name]
    given = {node for helper in helpers for node in ast.walk(helper)}
    for parent in [node for node in ast.walk(tree) if node not in given]:
        for field, child in ast.iter_fields(parent):
            for variant in variants(child, usual):
                setattr(parent, field, variant)
                text = ast.unparse(ast.fix_missing_locations(copy.deepcopy(tree)))
                setattr(parent, field, child)
                if text not in seen:
                    seen.add(text)
                    lines = zip(text.splitlines(), original)
                    yield next(new for new, old in lines if new != old).strip(), text


def variants(child, usual):
    if not isinstance(child, list):
        return list(slips(child, usual))
    return [
        [*child[:place], slip, *child[place + 1 :]]
        for place, item in enumerate(child)
        for slip in slips(item, usual)
    ]


class Runaway(Exception):
    pass


def with_fuel(code, rounds=30_000):
    """Code whose `while` loops give up by a count, not by the clock."""
    tree = ast.parse(code)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While):
            loop.test = call("burn", loop.test)
    burnt = 0

    def burn(going):
        nonlocal burnt
        burnt = burnt + 1 if going else 0
        if burnt > rounds:
            raise Runaway
        return going

    return ast.unparse(tree), {"burn": burn}
