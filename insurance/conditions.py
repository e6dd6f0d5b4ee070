"""The language of a wording's conditions, evaluated in three-valued logic.

A condition is written like `gradual_leak and not stated(leak_hidden)`, `driver_age < 25`,
`"flood" in options` or `only(tyres)`. Python's parser reads it, and nothing ever executes it.
"""

import ast
import operator
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any, Literal

Type = Literal["yes_no", "number", "word", "list"]
_Evaluator = Callable[[Mapping[str, object]], Any]

SOLE = "only()"  # among the values: the things that every item of the claim is

MAX_LENGTH = 500
MAX_DEPTH = 30

_ORDERINGS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    **_ORDERINGS,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda word, words: word in words,
    ast.NotIn: lambda word, words: word not in words,
}


def validate(condition: str, types: Mapping[str, Type]) -> None:
    """Raise ValueError unless the condition is a yes-or-no question about these names."""
    _expect("yes_no", _parse(condition), types)


@lru_cache(maxsize=4096)
def names(condition: str) -> tuple[str, ...]:
    nodes = list(ast.walk(_parse(condition)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    found = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
    in_order = sorted(found, key=lambda node: node.col_offset)
    return tuple(dict.fromkeys(node.id for node in in_order))


def words(condition: str) -> set[str]:
    """The quoted words in it, such as the names of options."""
    constants = (n.value for n in ast.walk(_parse(condition)) if isinstance(n, ast.Constant))
    return {constant for constant in constants if isinstance(constant, str)}


def evaluate(condition: str, values: Mapping[str, object]) -> bool | None:
    """True, False, or None where the answer turns on a name that has no value."""
    result: bool | None = _evaluator(condition)(values)
    return result


@lru_cache(maxsize=4096)
def _parse(condition: str) -> ast.expr:
    if len(condition) > MAX_LENGTH:
        raise ValueError(f"a condition is at most {MAX_LENGTH} characters")
    if "#" in condition or "\\" in condition:  # a comment would silently swallow what follows
        raise ValueError(f"`{condition}` cannot be read: `#` and `\\` are not allowed")
    try:
        tree = ast.parse(" ".join(condition.split()), mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"`{condition}` cannot be read: {error.msg}") from None
    except MemoryError:  # how the parser reports its own limit on nesting
        raise ValueError(f"a condition nests at most {MAX_DEPTH} deep") from None
    level: list[ast.AST] = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise ValueError(f"a condition nests at most {MAX_DEPTH} deep")
    return tree


def _expect(wanted: Type, node: ast.expr, types: Mapping[str, Type]) -> None:
    if (found := _type(node, types)) != wanted:
        raise ValueError(f"`{ast.unparse(node)}` is a {found} where a {wanted} is needed")


def _type(node: ast.expr, types: Mapping[str, Type]) -> Type:
    match node:
        case ast.Name(name) if name in types:
            return types[name]
        case ast.Name(name):
            raise ValueError(f"`{name}` is not a known fact; declare it under `facts`")
        case ast.Constant(str()):
            return "word"
        case ast.Constant(int() | float() as number) if not isinstance(number, bool):
            return "number"
        case ast.BoolOp(values=parts):
            for part in parts:
                _expect("yes_no", part, types)
        case ast.UnaryOp(ast.Not(), part) | ast.Call(ast.Name("stated"), [part], []):
            _expect("yes_no", part, types)
        case ast.Call(ast.Name("only"), [ast.Name() as thing], []):
            _expect("yes_no", thing, types)
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            _expect("word", left, types)
            _expect("list", right, types)
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            _expect(_type(left, types), right, types)
        case ast.Compare(left, [op], [right]) if type(op) in _ORDERINGS:
            _expect("number", left, types)
            _expect("number", right, types)
        case _:
            raise ValueError(f"`{ast.unparse(node)}` is not allowed in a condition")
    return "yes_no"


@lru_cache(maxsize=4096)
def _evaluator(condition: str) -> _Evaluator:
    return _function(_parse(condition))


def _function(node: ast.expr) -> _Evaluator:
    """The tree is walked once, since one claim may try a condition hundreds of times."""
    match node:
        case ast.Name(name):
            return lambda values: values.get(name)
        case ast.Constant(constant):
            value = constant if isinstance(constant, str) else Decimal(str(constant))
            return lambda _: value
        case ast.Call(ast.Name("only"), [ast.Name(name)]):
            return partial(_only, name)
        case ast.Call(args=[part]):
            stated = _function(part)
            return lambda values: stated(values) is True
        case ast.UnaryOp(operand=part):
            negated = _function(part)
            return lambda values: None if (truth := negated(values)) is None else not truth
        case ast.BoolOp(op, parts):
            return partial(_joined, isinstance(op, ast.Or), [_function(part) for part in parts])
        case ast.Compare(left, [op], [right]):
            return partial(_compared, _COMPARISONS[type(op)], _function(left), _function(right))
    raise ValueError(f"`{ast.unparse(node)}` is not allowed in a condition")


def _only(name: str, values: Mapping[str, object]) -> bool:
    sole = values.get(SOLE)
    return values.get(name) is True and isinstance(sole, frozenset) and name in sole


def _joined(decisive: bool, parts: list[_Evaluator], values: Mapping[str, object]) -> bool | None:
    """True decides an `or`, and False an `and`."""
    unknown = False
    for part in parts:
        if (truth := part(values)) == decisive:
            return decisive
        unknown = unknown or truth is None
    return None if unknown else not decisive


def _compared(
    compare: Callable[[Any, Any], bool],
    left: _Evaluator,
    right: _Evaluator,
    values: Mapping[str, object],
) -> bool | None:
    one, other = left(values), right(values)
    return None if one is None or other is None else compare(one, other)
