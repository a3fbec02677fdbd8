# The signatures are written here. `tools/stub_docs.py` copies the docstrings from the module.

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, final, overload

from typing_extensions import Self, Unpack, disjoint_base

from .enums import LoopyOutcome, Outcome, Player, Winner
from .figures import Figure, Table
from .limits import Limits
from .results import (
    ConfusionInterval,
    Explanation,
    Genus,
    Move,
    Period,
    Prediction,
    RankedMove,
    Region,
    SaltusPeriod,
    SmithValue,
    TransfiniteMove,
    TwoHeapTable,
    Uptimal,
    WardTally,
)

class _Networkx(Protocol):
    def is_directed(self) -> bool: ...

_Int: TypeAlias = SupportsIndex
_Short: TypeAlias = Game | int | Fraction
_Value: TypeAlias = _Short | str
_Form: TypeAlias = Form | _Value
_Loopy: TypeAlias = LoopyGame | _Value
_Ordinal: TypeAlias = Ordinal | _Int | str
_Player: TypeAlias = Player | str
_Order: TypeAlias = Literal["<", ">", "=", "||"]
_Universe: TypeAlias = Literal["impartial", "dicot", "dead-ending", "all"]
_Label: TypeAlias = Literal["outcome", "value"]
_Summand: TypeAlias = Position | Form | LoopyGame | _Short
_Option: TypeAlias = _Summand | tuple[_Summand, ...] | list[Any]
_Options: TypeAlias = Iterable[_Option] | dict[str, Any]
_HeapFunction: TypeAlias = Callable[[int], Iterable[int | tuple[int, ...] | list[int]]]
_Board: TypeAlias = str | Iterable[str]
_Ints: TypeAlias = Iterable[_Int] | str
_Graph: TypeAlias = Graph | _Networkx | str
_Edges: TypeAlias = Iterable[tuple[_Int, _Int] | tuple[_Int, _Int, _Player | None]] | str

__version__: str

# Values

@final
class Game:
    """The value of a short game, always in canonical form.

    `Game("{2|1||0}")` reads the notation or LaTeX, `Game(Fraction(1, 2))` is a number, and
    `Game([0], [STAR])` has these options for Left and for Right. Values are immutable and hashable,
    and mix with `int` and `Fraction`. `==` means equal as games. The order is partial, so
    `not g <= h` does not imply `g > h`.
    """
    @overload
    def __new__(cls, value: _Value, right: None = None, /, **limits: Unpack[Limits]) -> Self: ...
    @overload
    def __new__(
        cls, left: Iterable[_Value], right: Iterable[_Value], /, **limits: Unpack[Limits]
    ) -> Self: ...
    @staticmethod
    def nimber(n: _Int) -> Game:
        """The nimber `*n`, the value of a Nim heap of `n` tokens."""
    @staticmethod
    def switch(*options: _Value) -> Game:
        """The switch `{options | -options}`."""
    @staticmethod
    def up_nth(n: _Int, **limits: Unpack[Limits]) -> Game:
        """The infinitesimal `^<n>`, up to the nth power."""
    @staticmethod
    def up_sum(n: _Int, **limits: Unpack[Limits]) -> Game:
        """The sum `^[n]` of the first `n` powers of up."""
    @staticmethod
    def born_by(day: _Int) -> list[Game]:
        """All values that are born by this day, which is at most 3."""
    def tiny(self) -> Game:
        """`{0 || 0 | -self}`."""
    def miny(self) -> Game:
        """`{self | 0 || 0}`."""
    def options(self, player: _Player) -> tuple[Game, ...]:
        """The options of `player` in the canonical form."""
    def outcome(self) -> Outcome:
        """Who wins with best play."""
    def birthday(self, **limits: Unpack[Limits]) -> int:
        """The height of the canonical form's tree."""
    def form(self) -> Form:
        """The canonical form, as a game tree."""
    def is_number(self) -> bool:
        """Whether the game is a number."""
    def as_number(self) -> Fraction | None:
        """The number that the game equals, or None."""
    def as_integer(self) -> int | None:
        """The integer that the game equals, or None."""
    def as_nimber(self) -> int | None:
        """`n` if the game is `*n`, or None."""
    def as_number_up_star(self) -> tuple[Fraction, int, int] | None:
        """`(number, ups, nimber)` if the game is the sum of these, or None."""
    def as_uptimal(self, **limits: Unpack[Limits]) -> Uptimal | None:
        """The game as a number, a nimber and multiples of the powers of up, or None."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
    def shared(self, **limits: Unpack[Limits]) -> str:
        """The text with each repeated part written once, as `@1`, `@2` and so on. `Game` reads it."""
    def cgsuite(self, **limits: Unpack[Limits]) -> str:
        """The canonical form as input for CGSuite."""
    def add(self, other: _Value, **limits: Unpack[Limits]) -> Game:
        """`self + other`, under limits."""
    def times(self, count: _Int, **limits: Unpack[Limits]) -> Game:
        """`count * self`, under limits."""
    def compare(self, other: _Value, **limits: Unpack[Limits]) -> _Order:
        """The order of two games: "<", ">", "=", or "||" if they are confused."""
    def is_confused_with(self, other: _Value, **limits: Unpack[Limits]) -> bool:
        """Whether neither game is at most the other: the first player wins their difference."""
    def stop(self, first: _Player) -> Fraction:
        """The number that best play reaches when `first` starts."""
    def left_stop(self) -> Fraction:
        """The number that best play reaches when Left starts."""
    def right_stop(self) -> Fraction:
        """The number that best play reaches when Right starts."""
    def confusion_interval(self) -> ConfusionInterval:
        """The numbers that are confused with the game."""
    def incentives(self, player: _Player, **limits: Unpack[Limits]) -> list[Game]:
        """What `player` gains by each move of the canonical form."""
    def mean(self, **limits: Unpack[Limits]) -> Fraction:
        """What one of many copies of the game is worth."""
    def temperature(self, **limits: Unpack[Limits]) -> Fraction:
        """How urgent it is to move. It is negative for a number."""
    def thermograph(self, **limits: Unpack[Limits]) -> Thermograph:
        """The stops of the game at every temperature. A notebook draws it."""
    def cool(self, t: _Short, **limits: Unpack[Limits]) -> Game:
        """The game with a tax of `t`, a number above -1, on each move."""
    def freeze(self, **limits: Unpack[Limits]) -> Game:
        """The game cooled by its own temperature."""
    def heat(self, t: _Value, **limits: Unpack[Limits]) -> Game:
        """The game with a bonus of `t` for each move. Numbers stay as they are."""
    def overheat(self, s: _Value, t: _Value, **limits: Unpack[Limits]) -> Game:
        """The game with `n * s` for each integer `n`, and a bonus of `t` for each other move."""
    def norton_product(self, unit: _Value, **limits: Unpack[Limits]) -> Game:
        """Norton's product: `self` copies of the positive game `unit`."""
    def ordinal_sum(self, branch: _Value, **limits: Unpack[Limits]) -> Game:
        """`self:branch`, in which a move in the canonical form of `self` wipes out `branch`."""
    def is_infinitesimal(self) -> bool:
        """Whether the game lies between all negative and all positive numbers."""
    def is_infinitesimal_beside(self, other: _Value, **limits: Unpack[Limits]) -> bool:
        """Whether every multiple of the game lies strictly between `-other` and `other`."""
    def is_all_small(self) -> bool:
        """Whether in every follower both players can move, or neither."""
    def atomic_weight(self, **limits: Unpack[Limits]) -> Game:
        """The number of ups that an infinitesimal is most like."""
    def reduced(self, **limits: Unpack[Limits]) -> Game:
        """The simplest game that is infinitesimally close to this one."""
    def tree(
        self, *, label: _Label = "outcome", max_nodes: _Int | None = None, **limits: Unpack[Limits]
    ) -> Figure:
        """The top of the game tree, with the "outcome" or the "value" of each node as its label."""
    def __add__(self, other: _Short, /) -> Game: ...
    def __radd__(self, other: _Short, /) -> Game: ...
    def __sub__(self, other: _Short, /) -> Game: ...
    def __rsub__(self, other: _Short, /) -> Game: ...
    def __mul__(self, other: _Int, /) -> Game: ...
    def __rmul__(self, other: _Int, /) -> Game: ...
    def __lt__(self, other: _Short, /) -> bool: ...
    def __le__(self, other: _Short, /) -> bool: ...
    def __gt__(self, other: _Short, /) -> bool: ...
    def __ge__(self, other: _Short, /) -> bool: ...
    def __neg__(self) -> Game: ...
    def __pos__(self) -> Game: ...
    def __bool__(self) -> bool: ...

@final
class Thermograph:
    """The stops of a game at every temperature, from `Game.thermograph`. A notebook draws it."""
    def temperature(self) -> Fraction:
        """The height at which the walls meet."""
    def mean(self) -> Fraction:
        """The position of the mast."""
    def wall(self, player: _Player, t: _Short) -> Fraction:
        """The position of the wall of `player` at a height `t` of at least -1."""
    def corners(self, player: _Player) -> list[tuple[Fraction, Fraction]]:
        """The corners of the wall of `player`, each as `(height, position)`."""
    def figure(self) -> Figure:
        """The picture, as SVG and TikZ. `plot` draws several on one pair of axes."""

@final
class Form:
    """A game tree as it is written, with no option removed.

    `Form("{0,*|1}")` reads the notation, and `Form([0, STAR], [1])` has these options. `==` means
    the same tree, whereas equal games have the same `value()`.
    """
    @overload
    def __new__(cls, form: _Form, right: None = None, /, **limits: Unpack[Limits]) -> Self: ...
    @overload
    def __new__(
        cls, left: Iterable[_Form], right: Iterable[_Form], /, **limits: Unpack[Limits]
    ) -> Self: ...
    def options(self, player: _Player) -> tuple[Form, ...]:
        """The options of `player`."""
    def value(self, **limits: Unpack[Limits]) -> Game:
        """The canonical form, as a value."""
    def outcome(self) -> Outcome:
        """Who wins with best play."""
    def is_canonical(self) -> bool:
        """Whether no follower has a dominated or a reversible option."""
    def birthday(self, **limits: Unpack[Limits]) -> int:
        """The height of the tree."""
    def followers(self, **limits: Unpack[Limits]) -> list[Form]:
        """Every form that some sequence of moves leads to, this one included."""
    def explain(self, **limits: Unpack[Limits]) -> Explanation:
        """Each dominated or reversible option that goes on the way to the canonical form."""
    def ordinal_sum(self, branch: _Form, **limits: Unpack[Limits]) -> Form:
        """`self:branch`, in which a move in `self` wipes out `branch`."""
    def product(self, other: _Form, **limits: Unpack[Limits]) -> Form:
        """Conway's product. Its value depends on the forms, unless both are numbers or impartial."""
    def add(self, other: _Form, **limits: Unpack[Limits]) -> Form:
        """`self + other`, under limits."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
    def tree(
        self, *, label: _Label = "outcome", max_nodes: _Int | None = None, **limits: Unpack[Limits]
    ) -> Figure:
        """The top of the game tree, with the "outcome" or the "value" of each node as its label."""
    def __add__(self, other: _Form, /) -> Form: ...
    def __radd__(self, other: _Form, /) -> Form: ...
    def __sub__(self, other: _Form, /) -> Form: ...
    def __rsub__(self, other: _Form, /) -> Form: ...
    def __mul__(self, other: _Int, /) -> Form: ...
    def __rmul__(self, other: _Int, /) -> Form: ...
    def __neg__(self) -> Form: ...

@final
class LoopyGame:
    """The value of a game in which play may last for ever. Endless play is a draw.

    `LoopyGame("on")` and `LoopyGame("{0|pass}")` read the notation, and `LoopyGame(left, right)` has
    these options. It mixes with `Game` and with numbers. Values are no group: `on - on` is `dud`.
    """
    @overload
    def __new__(cls, value: _Loopy, right: None = None, /, **limits: Unpack[Limits]) -> Self: ...
    @overload
    def __new__(
        cls, left: Iterable[_Loopy], right: Iterable[_Loopy], /, **limits: Unpack[Limits]
    ) -> Self: ...
    @staticmethod
    def from_sides(onside: _Loopy, offside: _Loopy, **limits: Unpack[Limits]) -> LoopyGame:
        """The game `onside & offside`."""
    def as_short(self) -> Game | None:
        """The short game that this one equals, or None."""
    def outcome(self) -> LoopyOutcome:
        """Who wins with best play, or whether it is a draw."""
    def onside(self) -> LoopyGame:
        """The stopper that the game equals if Left wins endless play."""
    def offside(self) -> LoopyGame:
        """The stopper that the game equals if Right wins endless play."""
    def options(self, player: _Player) -> tuple[LoopyGame, ...]:
        """The options of `player` in the canonical form of a stopper."""
    def follower_count(self, **limits: Unpack[Limits]) -> int:
        """The number of positions in the canonical form of a stopper."""
    def is_stopper(self, **limits: Unpack[Limits]) -> bool:
        """Whether the game equals one with no endless alternating play."""
    def degree(self, **limits: Unpack[Limits]) -> LoopyGame:
        """How loopy a stopper is: its upsum with its negative."""
    def add(self, other: _Loopy, **limits: Unpack[Limits]) -> LoopyGame:
        """`self + other`, under limits."""
    def upsum(self, other: _Loopy, **limits: Unpack[Limits]) -> LoopyGame:
        """The onside of the sum."""
    def downsum(self, other: _Loopy, **limits: Unpack[Limits]) -> LoopyGame:
        """The offside of the sum."""
    def compare(self, other: _Loopy, **limits: Unpack[Limits]) -> _Order:
        """The order of two games: "<", ">", "=", or "||" if they are confused."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
    def shared(self, **limits: Unpack[Limits]) -> str:
        """The text with each repeated part written once. `LoopyGame` reads it."""
    def position_graph(self) -> Figure:
        """Each follower once, with arrows for the moves."""
    def __add__(self, other: LoopyGame | _Short, /) -> LoopyGame: ...
    def __radd__(self, other: LoopyGame | _Short, /) -> LoopyGame: ...
    def __sub__(self, other: LoopyGame | _Short, /) -> LoopyGame: ...
    def __rsub__(self, other: LoopyGame | _Short, /) -> LoopyGame: ...
    def __mul__(self, other: _Int, /) -> LoopyGame: ...
    def __rmul__(self, other: _Int, /) -> LoopyGame: ...
    def __lt__(self, other: LoopyGame | _Short, /) -> bool: ...
    def __le__(self, other: LoopyGame | _Short, /) -> bool: ...
    def __gt__(self, other: LoopyGame | _Short, /) -> bool: ...
    def __ge__(self, other: LoopyGame | _Short, /) -> bool: ...
    def __neg__(self) -> LoopyGame: ...
    def __bool__(self) -> bool: ...

@final
class Ordinal:
    """An ordinal below epsilon-zero, in Cantor normal form: `Ordinal("w^2 + w*3 + 1")`.

    `+`, `*`, `**` and `divmod` are the ordinal operations, which do not commute. `^` is the nim sum.
    It mixes with `int`.
    """
    def __new__(cls, ordinal: _Ordinal) -> Self: ...
    def terms(self) -> list[tuple[Ordinal, int]]:
        """The terms `w^exponent * coefficient`, largest first, as `(exponent, coefficient)`."""
    def as_finite(self) -> int | None:
        """The whole number that the ordinal equals, or None."""
    def is_limit(self) -> bool:
        """Whether the ordinal is neither 0 nor a successor."""
    def natural_sum(self, other: _Ordinal) -> Ordinal:
        """The commutative sum, which adds the coefficients of equal powers."""
    def left_sub(self, start: _Ordinal) -> Ordinal:
        """The ordinal `x` with `start + x == self`."""
    def product(self, other: _Ordinal, **limits: Unpack[Limits]) -> Ordinal:
        """`self * other`, under limits."""
    def power(self, exponent: _Ordinal, **limits: Unpack[Limits]) -> Ordinal:
        """`self ** exponent`, under limits."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
    def __add__(self, other: Ordinal | int, /) -> Ordinal: ...
    def __radd__(self, other: Ordinal | int, /) -> Ordinal: ...
    def __mul__(self, other: Ordinal | int, /) -> Ordinal: ...
    def __rmul__(self, other: Ordinal | int, /) -> Ordinal: ...
    def __xor__(self, other: Ordinal | int, /) -> Ordinal: ...
    def __rxor__(self, other: Ordinal | int, /) -> Ordinal: ...
    def __pow__(self, exponent: Ordinal | int, modulus: None = None, /) -> Ordinal: ...
    def __rpow__(self, base: Ordinal | int, modulus: None = None, /) -> Ordinal: ...
    def __divmod__(self, other: Ordinal | int, /) -> tuple[Ordinal, Ordinal]: ...
    def __rdivmod__(self, other: Ordinal | int, /) -> tuple[Ordinal, Ordinal]: ...
    def __lt__(self, other: Ordinal | int, /) -> bool: ...
    def __le__(self, other: Ordinal | int, /) -> bool: ...
    def __gt__(self, other: Ordinal | int, /) -> bool: ...
    def __ge__(self, other: Ordinal | int, /) -> bool: ...
    def __bool__(self) -> bool: ...

def store_bytes() -> int:
    """The memory that all values made so far take. They are never freed."""

def mex(values: Iterable[_Ordinal]) -> int | Ordinal:
    """The least whole number or ordinal that is not among `values`."""

def nim_sum(*heaps: _Ordinal) -> int | Ordinal:
    """The nim sum of whole numbers or ordinals: binary addition with no carry."""

def nim_product(a: _Ordinal, b: _Ordinal, **limits: Unpack[Limits]) -> int | Ordinal:
    """The product in the field of nimbers, of whole numbers or ordinals below `w^(w^w)`."""

def nim_power(a: _Ordinal, n: _Int, **limits: Unpack[Limits]) -> int | Ordinal:
    """The product of `n` copies of `a` in the field of nimbers."""

def nim_inverse(a: _Ordinal, **limits: Unpack[Limits]) -> int | Ordinal:
    """The inverse in the field of nimbers."""

def nim_sqrt(a: _Ordinal, **limits: Unpack[Limits]) -> int | Ordinal:
    """The square root in the field of nimbers."""

# Positions

@disjoint_base
class Position:
    """A state of some game, or several side by side.

    Positions add to each other and to values, and stay positions until they are asked something.
    `==` means the same state: to compare them as games, use `compare` or `value`.
    """
    def is_impartial(self) -> bool:
        """Whether the ruleset is impartial, so that a question needs no player.

        A position of a partizan ruleset may offer both players the same moves, and still give False.
        """
    def moves(self, player: _Player | None = None, **limits: Unpack[Limits]) -> list[Move]:
        """Every legal move of `player`, who may be left out if the position is impartial."""
    def play(self, player: _Player, words: str, **limits: Unpack[Limits]) -> Move:
        """The legal move of `player` that has these words, as in `Move.words`."""
    def value(self, **limits: Unpack[Limits]) -> Game:
        """The value, in canonical form."""
    def grundy_value(self, **limits: Unpack[Limits]) -> int:
        """`n` if the value is the nimber `*n`, as that of every impartial position is."""
    def outcome(self, **limits: Unpack[Limits]) -> Outcome:
        """Who wins with best play. This is often far quicker to find than the value."""
    def wins(self, first: _Player, **limits: Unpack[Limits]) -> bool:
        """Whether `first` wins by moving first."""
    def compare(self, other: _Summand, **limits: Unpack[Limits]) -> _Order:
        """The order of two positions as games: "<", ">", "=", or "||" if they are confused."""
    def stop(self, first: _Player, **limits: Unpack[Limits]) -> Fraction:
        """The number that best play reaches when `first` starts. The regions are not added up for it."""
    def left_stop(self, **limits: Unpack[Limits]) -> Fraction:
        """The number that best play reaches when Left starts."""
    def right_stop(self, **limits: Unpack[Limits]) -> Fraction:
        """The number that best play reaches when Right starts."""
    def mean(self, **limits: Unpack[Limits]) -> Fraction:
        """The mean value, from those of the regions."""
    def regions(self, **limits: Unpack[Limits]) -> list[Region]:
        """The independent regions, each with its value, mean and temperature."""
    def winning_moves(self, player: _Player | None = None, **limits: Unpack[Limits]) -> list[Move]:
        """The moves with which `player` wins."""
    def ranked_moves(
        self, player: _Player | None = None, **limits: Unpack[Limits]
    ) -> list[RankedMove]:
        """The moves of `player`, best first, each with its stop and whether it wins.

        This needs the value of each region, so on one large board `winning_moves` reaches further.
        """
    def best_line(
        self,
        first: _Player | None = None,
        *,
        max_moves: _Int | None = None,
        **limits: Unpack[Limits],
    ) -> list[RankedMove]:
        """A line of best play in which `first` starts, of at most `max_moves` moves."""
    def form(self, **limits: Unpack[Limits]) -> Form:
        """The whole game tree, with no option removed."""
    def misere_outcome(self, **limits: Unpack[Limits]) -> Outcome:
        """Who wins if the player who cannot move wins. A bare value in a sum is refused."""
    def misere_wins(self, first: _Player, **limits: Unpack[Limits]) -> bool:
        """Whether `first` wins in misère play by starting."""
    def misere_winning_moves(
        self, player: _Player | None = None, **limits: Unpack[Limits]
    ) -> list[Move]:
        """The moves with which `player` wins in misère play. A player with no move wins without one."""
    def misere_value(self, universe: _Universe, **limits: Unpack[Limits]) -> MisereValue:
        """The misère canonical form beside "impartial", "dicot", "dead-ending" or "all" games."""
    def genus(self, **limits: Unpack[Limits]) -> Genus:
        """The genus of an impartial position."""
    def game_tree(self, **limits: Unpack[Limits]) -> GameTree:
        """The whole game tree, which no convention has simplified."""
    def loopy_value(self, **limits: Unpack[Limits]) -> LoopyGame:
        """The value, where positions may repeat and endless play is a draw."""
    def loopy_outcome(self, **limits: Unpack[Limits]) -> LoopyOutcome:
        """Who wins with best play, or whether it is a draw."""
    def smith_value(self, **limits: Unpack[Limits]) -> SmithValue:
        """The generalized Grundy value of an impartial position that may repeat."""
    def loopy_winning_moves(
        self, player: _Player | None = None, **limits: Unpack[Limits]
    ) -> list[Move]:
        """The moves with which `player` wins in loopy play, the quickest first."""
    def loopy_drawing_moves(
        self, player: _Player | None = None, **limits: Unpack[Limits]
    ) -> list[Move]:
        """The moves after which best play goes on for ever."""
    def loopy_best_move(
        self, player: _Player | None = None, **limits: Unpack[Limits]
    ) -> Move | None:
        """The quickest win, or else a draw, or else the slowest loss. None if there is no move."""
    def figure(self) -> Figure:
        """The picture of the position, as SVG, TikZ and text."""
    def tree(
        self,
        *,
        label: _Label = "outcome",
        positions: bool = False,
        max_nodes: _Int | None = None,
        **limits: Unpack[Limits],
    ) -> Figure:
        """The top of the game tree, with the "outcome" or the "value" of each node as its label.

        With `positions`, each node also shows its position.
        """
    def misere_tree(
        self, *, positions: bool = False, max_nodes: _Int | None = None, **limits: Unpack[Limits]
    ) -> Figure:
        """The top of the game tree, with the misère outcome of each node."""
    def position_graph(self) -> Figure:
        """Each follower once, with arrows for the moves. It suits a small loopy game."""
    def __add__(self, other: _Summand, /) -> Sum: ...
    def __radd__(self, other: _Summand, /) -> Sum: ...
    def __sub__(self, other: _Summand, /) -> Sum: ...
    def __rsub__(self, other: _Summand, /) -> Sum: ...
    def __mul__(self, other: _Int, /) -> Sum: ...
    def __rmul__(self, other: _Int, /) -> Sum: ...
    def __neg__(self) -> Sum: ...

@final
class Sum(Position):
    """Positions and values side by side: a move is a move in one of them.

    `a + b` makes one, and so does `Sum([a, b])`. It is a sequence of its components, and moves keep
    their places, even where one falls into several parts. `-` lets the players change roles.
    """
    def __new__(cls, components: Iterable[_Summand] | None = None, /) -> Self: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Position | Game | Form | LoopyGame: ...
    def __iter__(self) -> Iterator[Position | Game | Form | LoopyGame]: ...

class Ruleset(Position):
    """The base class of a partizan game of your own.

    Make the class hashable, for example with `@dataclass(frozen=True)`, and define
    `options(self, player)`. It returns or yields what each move leaves: a position, a value, or
    several of them as a sum or a tuple, which the solver then takes apart. A `dict` from the words
    for each move to what it leaves also names the moves. The class gains every method of `Position`.
    """
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    def options(self, player: Player) -> _Options:
        """What each move of `player` leaves. A subclass must define it."""

class ImpartialRuleset(Position):
    """The base class of an impartial game of your own. As `Ruleset`, with `options(self)`."""
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    def options(self) -> _Options:
        """What each move leaves. A subclass must define it."""

@final
class Solver:
    """Keeps what it has found from one question to the next, which helps with many related positions.

    It serves one thread at a time, and `threads` is set here and not by each call.
    """
    def __new__(cls, *, threads: _Int | None = None) -> Self: ...
    def value(self, position: _Summand, **limits: Unpack[Limits]) -> Game:
        """The value of a position."""
    def outcome(self, position: _Summand, **limits: Unpack[Limits]) -> Outcome:
        """Who wins a position with best play."""
    def forget(self) -> None:
        """Empties the tables."""

# Misère play

@final
class GameTree(Position):
    """A position with exactly this game tree, which every convention can be asked about.

    `GameTree("{0,*|1}")` reads the notation, in which `{a,b}` gives both players `a` and `b`.
    `GameTree(left, right)` has these trees as its options.
    """
    @overload
    def __new__(cls, tree: str, right: None = None, /, **limits: Unpack[Limits]) -> Self: ...
    @overload
    def __new__(
        cls,
        left: Iterable[GameTree | str],
        right: Iterable[GameTree | str],
        /,
        **limits: Unpack[Limits],
    ) -> Self: ...
    def options(self, player: _Player) -> list[GameTree]:
        """The options of `player`."""
    def birthday(self) -> int:
        """The height of the tree."""
    def followers(self, **limits: Unpack[Limits]) -> list[GameTree]:
        """Every tree that some sequence of moves leads to, this one included."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""

@final
class MisereValue:
    """The value of a position in misère play, within one universe: see `Position.misere_value`.

    Two values are equal if no game of the universe tells them apart in a sum.
    """
    @staticmethod
    def count_born_by(day: _Int, universe: _Universe, **limits: Unpack[Limits]) -> int:
        """How many values the games of a universe have that are born by this day."""
    @property
    def universe(self) -> _Universe:
        """The name of the universe."""
    def game_tree(self) -> GameTree:
        """The canonical form, as a position."""
    def outcome(self) -> Outcome:
        """Who wins in misère play."""
    def compare(self, other: MisereValue, **limits: Unpack[Limits]) -> _Order:
        """The order in the universe: "<", ">", "=", or "||" if neither is at least the other."""
    def witness(self, other: MisereValue, **limits: Unpack[Limits]) -> GameTree | None:
        """A game of the universe beside which the two have different outcomes. None if they are equal."""
    def genus(self, **limits: Unpack[Limits]) -> Genus:
        """The genus of an impartial value."""
    def is_tame(self, **limits: Unpack[Limits]) -> bool:
        """Whether every follower of an impartial value has the genus of a Nim position."""
    def add(self, other: MisereValue, **limits: Unpack[Limits]) -> MisereValue:
        """`self + other`, under limits."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
    def __add__(self, other: MisereValue, /) -> MisereValue: ...
    def __radd__(self, other: MisereValue, /) -> MisereValue: ...
    def __lt__(self, other: MisereValue, /) -> bool: ...
    def __le__(self, other: MisereValue, /) -> bool: ...
    def __gt__(self, other: MisereValue, /) -> bool: ...
    def __ge__(self, other: MisereValue, /) -> bool: ...

@final
class Quotient:
    """The monoid that decides all sums of some heaps in misère play: see `misere_quotient`.

    Its elements are their names, such as "1" and "ab^2". A pickle holds the question, and loading it
    repeats the search.
    """
    @property
    def order(self) -> int:
        """The number of elements."""
    @property
    def elements(self) -> list[str]:
        """All elements, the identity first."""
    @property
    def p_portion(self) -> list[str]:
        """The images of the positions that the previous player wins."""
    @property
    def generators(self) -> list[int]:
        """The heaps whose images generate the quotient."""
    @property
    def presentation(self) -> str:
        """The generators and their relations."""
    @property
    def period(self) -> Period | None:
        """The proved period of the images of the heaps, or None."""
    def image(self, *heaps: _Int) -> str:
        """The image of a sum of heaps."""
    def outcome(self, *heaps: _Int) -> Outcome:
        """Who wins a sum of heaps in misère play."""
    def product(self, x: str, y: str) -> str:
        """The product of two elements."""
    def least_position(self, x: str) -> list[int]:
        """The heaps of the least position whose image is `x`."""
    def classes(self, last: _Int) -> list[int]:
        """For each heap up to `last`, the least heap with the same image."""
    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""

def misere_quotient(
    game: str | OctalGame | BreakGame | HeapGame | Position | MisereValue,
    last: _Int | None = None,
    *,
    max_order: _Int | None = None,
    max_steps: _Int | None = None,
    **limits: Unpack[Limits],
) -> Quotient:
    """The misère quotient of the heaps of at most `last` tokens.

    `game` is an octal code, an `OctalGame`, a `BreakGame` or a `HeapGame`. Without `last` it is the
    quotient of all heaps of an octal game, with a proved period. For an impartial position or a
    `MisereValue` the heaps are the followers of its canonical form. The search gives up with
    a `LimitError` at a monoid of `max_order` elements or after `max_steps` steps.
    """

# Games on a grid

@final
class Domineering(Position):
    """Left places vertical dominoes, and Right horizontal ones.

    `Domineering(3, 4)` is an empty board. `Domineering("..#|...")` has empty (`.`) and blocked
    (`#`) cells, with `|` or a new line between its rows. A list of rows will also do.
    """
    def __new__(cls, rows: _Int | _Board, cols: _Int | None = None) -> Self: ...

@final
class Cram(Position):
    """Both players place dominoes either way: `Cram(3, 4)` or `Cram("..#|...")`."""
    def __new__(cls, rows: _Int | _Board, cols: _Int | None = None) -> Self: ...

@final
class NoGo(Position):
    """Place a stone so that every group still touches an empty cell: `NoGo(2, 3)` or `NoGo("x..|.#o")`."""
    def __new__(cls, rows: _Int | _Board, cols: _Int | None = None) -> Self: ...

@final
class Amazons(Position):
    """Left's `x` and Right's `o` move as queens, then shoot an arrow: `Amazons("x..|..o")`."""
    def __new__(cls, board: _Board) -> Self: ...

@final
class Clobber(Position):
    """Left's `x` and Right's `o` move onto an adjacent opposing stone: `Clobber("xox|ox.")`."""
    def __new__(cls, board: _Board) -> Self: ...

@final
class Konane(Position):
    """Left's `x` and Right's `o` capture by jumps in one straight line: `Konane("xo.|ox.")`."""
    def __new__(cls, board: _Board) -> Self: ...

@final
class Fission(Position):
    """Left splits a stone into the cells above and below it, and Right sideways: `Fission("...|.x.|...")`."""
    def __new__(cls, board: _Board) -> Self: ...

@final
class Maize(Position):
    """Left moves the token `x` one cell down, and Right one cell to the right.

    Walls between cells follow a semicolon: `Maize("x..|...; 0,1-0,2")`.
    """
    def __new__(cls, board: _Board) -> Self: ...

@final
class Maze(Position):
    """As `Maize`, but the token moves any distance: `Maze("x...|.#.#|....")`."""
    def __new__(cls, board: _Board) -> Self: ...

@final
class FoxAndGeese(Position):
    """Left's geese `x` step diagonally down, and Right's fox `o` diagonally any way. It is loopy.

    `FoxAndGeese(".x.x|....|....|o...", reach=2)` lets the fox slide up to two squares.
    """
    def __new__(cls, board: _Board, reach: _Int | None = None) -> Self: ...

@final
class Chomp(Position):
    """Eat a square and all to its right and below it, but never the top left one: `Chomp([5, 5, 3])`."""
    def __new__(cls, rows: _Ints) -> Self: ...
    @property
    def rows(self) -> tuple[int, ...]:
        """The length of each row."""

@final
class Cutcake(Position):
    """Left cuts a cake between columns, and Right between rows: `Cutcake(5, 11)`."""
    def __new__(cls, rows: _Int | str, cols: _Int | None = None) -> Self: ...
    @property
    def rows(self) -> int:
        """The number of rows."""
    @property
    def cols(self) -> int:
        """The number of columns."""

def shapes(cells: _Int, *, transpose: bool = False, **limits: Unpack[Limits]) -> list[str]:
    """Every polyomino of so many cells, as the text of a board, once for all its mirror images.

    With `transpose=True` a shape also stands for its transpose, which suits Cram. In Domineering the
    transpose has the negative value.
    """

# Games on a graph

@final
class Graph:
    """An undirected graph on the vertices 0 to n - 1, with no loops. A repeated edge counts once.

    `Graph(4, [(0, 1), (1, 2)])` has these edges, `Graph("0-1 1-2")` reads them, and a graph of
    networkx is converted.
    """
    def __new__(
        cls, vertices: _Int | _Networkx | str, edges: Iterable[Iterable[_Int]] | None = None
    ) -> Self: ...
    @staticmethod
    def from_networkx(graph: _Networkx) -> Graph:
        """Converts an undirected graph of networkx. Its nodes are numbered in the order of `graph.nodes`."""
    @staticmethod
    def from_graph6(text: str) -> Graph:
        """Reads the graph6 format of nauty."""
    @staticmethod
    def path(n: _Int) -> Graph:
        """The path on `n` vertices."""
    @staticmethod
    def cycle(n: _Int) -> Graph:
        """The cycle on `n` vertices, at least 3."""
    @staticmethod
    def grid(rows: _Int, cols: _Int) -> Graph:
        """The cells of a board, numbered row by row."""
    @staticmethod
    def complete(n: _Int) -> Graph:
        """`n` vertices, any two of them joined."""
    @staticmethod
    def complete_bipartite(a: _Int, b: _Int) -> Graph:
        """`a` vertices, each joined to each of `b` more."""
    @staticmethod
    def petersen(n: _Int, k: _Int) -> Graph:
        """A cycle of `n`, with spokes to `n` more vertices that are joined in steps of `k`."""
    @property
    def vertex_count(self) -> int:
        """The number of vertices."""
    @property
    def edges(self) -> list[tuple[int, int]]:
        """The edges, as pairs of vertices."""
    def to_networkx(self) -> Any:
        """The graph as a `networkx.Graph`."""
    def to_graph6(self) -> str:
        """The graph in the graph6 format of nauty."""

@final
class Col(Position):
    """Colour a vertex, but not next to your own colour: `Col(Graph.cycle(5))`.

    `vertices` has a letter for each vertex: `.`, the colours `L` and `R`, or the tints `<` and `>`,
    which keep it for Left and for Right.
    """
    def __new__(cls, graph: _Graph, vertices: str | None = None) -> Self: ...
    @property
    def graph(self) -> Graph:
        """The graph that is played on."""

@final
class Snort(Position):
    """Colour a vertex, but not next to the other player's colour. The arguments are those of `Col`."""
    def __new__(cls, graph: _Graph, vertices: str | None = None) -> Self: ...
    @property
    def graph(self) -> Graph:
        """The graph that is played on."""

@final
class NodeKayles(Position):
    """Remove a vertex and all its neighbours. In `vertices`, `#` is one that has been removed."""
    def __new__(cls, graph: _Graph, vertices: str | None = None) -> Self: ...
    @property
    def graph(self) -> Graph:
        """The graph that is played on."""

@final
class ArcKayles(Position):
    """Remove both ends of an edge. In `vertices`, `#` is one that has been removed."""
    def __new__(cls, graph: _Graph, vertices: str | None = None) -> Self: ...
    @property
    def graph(self) -> Graph:
        """The graph that is played on."""

@final
class Hackenbush(Position):
    """Cut an edge of your colour, and all that no longer reaches the ground falls.

    `Hackenbush("LRRL")` is a stalk, with `E` for either player's edge. The ground is vertex 0 in
    `Hackenbush("0-1:L 1-2:E")` and in `Hackenbush([(0, 1, LEFT), (1, 2)])`.
    """
    def __new__(cls, edges: _Edges) -> Self: ...

@final
class Digraph(Position):
    """A token moves along an arrow, which may be one player's. It is loopy if there is a cycle.

    `Digraph("0>1 1>0:L", token=1)`, or `Digraph([(0, 1), (1, 0, LEFT)], token=1)`. For a directed
    graph of networkx whose nodes are whole numbers, pass `graph.edges()`.
    """
    def __new__(cls, arrows: _Edges, token: _Int | None = None) -> Self: ...
    @property
    def token(self) -> int:
        """The vertex that the token is on."""

# Games on a row

@final
class ToadsAndFrogs(Position):
    """Left moves each `T` rightwards, and Right each `F` leftwards: `ToadsAndFrogs("TT..FF")`."""
    def __new__(cls, row: str) -> Self: ...

@final
class BackslidingToadsAndFrogs(Position):
    """Toads and Frogs in which a piece may also step backwards. It is loopy."""
    def __new__(cls, row: str) -> Self: ...

@final
class TopplingDominoes(Position):
    """Left topples `L` or `E` to either side, and Right `R` or `E`: `TopplingDominoes("LRE")`."""
    def __new__(cls, row: str) -> Self: ...

@final
class RollTheLawn(Position):
    """The bumps on each side of a roller, which Left rolls leftwards: `RollTheLawn([5], [1, 2])`."""
    def __new__(cls, left: _Ints, right: Iterable[_Int] | None = None) -> Self: ...

@final
class CoinRow(Position):
    """A row of coins: turn some, the last from heads to tails.

    `CoinRow("1-3", "HTTH")` is Mock Turtles. `game` is a `TurningGame` or its code.
    """
    def __new__(
        cls, game: TurningGame | str, coins: str | None = None, **limits: Unpack[Limits]
    ) -> Self: ...
    @property
    def heads(self) -> list[bool]:
        """For each coin, whether it shows heads."""

@final
class Tartan(Position):
    """A grid of coins: turn those at a set of rows by a set of columns, under two turning games.

    `Tartan("1-2", "1-2", "HT|TH")`.
    """
    def __new__(
        cls,
        rows: TurningGame | str,
        cols: TurningGame | str | None = None,
        coins: str | None = None,
        **limits: Unpack[Limits],
    ) -> Self: ...
    @property
    def heads(self) -> list[list[bool]]:
        """For each row, whether each of its coins shows heads."""

@final
class TurningGame:
    """The rules of a coin-turning game, by a code or a function. For a position, see `CoinRow`.

    The code "1-3" turns one to three coins, and "1+C" any consecutive ones. `function(last)` returns
    or yields, for each move whose last coin is at that place, the tuple of the earlier places that it
    turns too. Places count from 1.
    """
    def __new__(cls, rules: str | _HeapFunction, name: str | None = None) -> Self: ...
    def values(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The Grundy values of a lone head in the places from 1 to `count`."""
    def value(self, place: _Int, **limits: Unpack[Limits]) -> int:
        """The Grundy value of a lone head in this place."""

# Games on heaps

@final
class Nim(Position):
    """Take any number of tokens from one heap: `Nim(3, 5, 7)`."""
    def __new__(cls, *heaps: _Int | str) -> Self: ...
    @property
    def heaps(self) -> tuple[int, ...]:
        """The size of each heap."""

@final
class CutthroatStars(Position):
    """Remove a star, or one of its edges. `CutthroatStars(3, 4, 4)` gives the edges of each star."""
    def __new__(cls, *heaps: _Int | str) -> Self: ...
    @property
    def heaps(self) -> tuple[int, ...]:
        """The size of each heap."""

@final
class Wythoff(Position):
    """Take from one of two heaps, or the same from both: `Wythoff(6, 9)`."""
    def __new__(cls, a: _Int | str, b: _Int | None = None) -> Self: ...
    @property
    def heaps(self) -> tuple[int, int]:
        """The sizes of the two heaps."""

@final
class Kayles(Position):
    """Knock down one pin of a row, or two that stand together: `Kayles(11)`."""
    def __new__(cls, size: _Int | str) -> Self: ...
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class DawsonsChess(Position):
    """Dawson's chess, the octal game 0.137: `DawsonsChess(10)`."""
    def __new__(cls, size: _Int | str) -> Self: ...
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class GrundysGame(Position):
    """Split a heap into two of different sizes: `GrundysGame(13)`."""
    def __new__(cls, size: _Int | str) -> Self: ...
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class OctalHeap(Position):
    """One heap of an octal game: `OctalHeap("0.77", 10)`."""
    def __new__(cls, game: OctalGame | str, size: _Int | None = None) -> Self: ...
    @property
    def game(self) -> OctalGame:
        """The rules."""
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class BreakHeap(Position):
    """One heap of a break code: `BreakHeap("0.3F", 20)`."""
    def __new__(cls, game: BreakGame | str, size: _Int | None = None) -> Self: ...
    @property
    def game(self) -> BreakGame:
        """The rules."""
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class SubtractionHeap(Position):
    """One heap of a subtraction game: `SubtractionHeap([2, 4, 7], 1000)`."""
    def __new__(cls, game: SubtractionSet | _Ints, size: _Int | None = None) -> Self: ...
    @property
    def game(self) -> SubtractionSet:
        """The rules."""
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class Heap(Position):
    """One heap of a game that is given as a function: `Heap(game, 10)`. See `HeapGame`."""
    def __new__(cls, game: HeapGame, size: _Int, **limits: Unpack[Limits]) -> Self: ...
    @property
    def game(self) -> HeapGame:
        """The rules."""
    @property
    def size(self) -> int:
        """The number of tokens."""

@final
class PartizanSubtraction(Position):
    """Each player takes a number in their own set: `PartizanSubtraction([1, 2], [2, 3], 5)`."""
    def __new__(
        cls, left: _Ints, right: Iterable[_Int] | None = None, size: _Int | None = None
    ) -> Self: ...
    @property
    def size(self) -> int:
        """The number of tokens."""
    def outcome_period(self, **limits: Unpack[Limits]) -> Period:
        """The proved period of the outcomes of all heaps under these rules."""

@final
class SubtractionSet:
    """The rules of a subtraction game: a move takes a number of tokens in the set.

    `SubtractionSet([2, 4, 7])`. For a position, see `SubtractionHeap`.
    """
    def __new__(cls, moves: _Ints) -> Self: ...
    @property
    def moves(self) -> list[int]:
        """The moves, in increasing order."""
    def values(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The Grundy values of the heaps from 0 to `count - 1`."""
    def chart(self, count: _Int, *, title: str | None = None, **limits: Unpack[Limits]) -> Figure:
        """A chart of the first `count` Grundy values."""
    def value(self, heap: _Int, **limits: Unpack[Limits]) -> int:
        """The Grundy value of one heap, of any size."""
    def period(self, **limits: Unpack[Limits]) -> Period:
        """The least preperiod and period of the Grundy values, proved."""
    def outcome_period(self, **limits: Unpack[Limits]) -> Period:
        """The least preperiod and period of who wins, proved."""
    def sequence(self, **limits: Unpack[Limits]) -> Sequence:
        """All the Grundy values, proved."""
    def mory(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The first terms of the mory sequence: add the period to the set as a move, and repeat."""
    def predict_mory(self) -> Prediction:
        """The mory sequence that a published statement predicts for this set. It is not proved here."""

@final
class PeriodicSet:
    """An infinite subtraction set: the moves `finite`, and each of `starts` plus any multiple of `step`."""
    def __new__(
        cls,
        finite: SubtractionSet | _Ints,
        starts: SubtractionSet | _Ints | None = None,
        step: _Int | None = None,
    ) -> Self: ...
    def values(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The Grundy values of the heaps from 0 to `count - 1`."""
    def chart(self, count: _Int, *, title: str | None = None, **limits: Unpack[Limits]) -> Figure:
        """A chart of the first `count` Grundy values."""
    def sequence(self, *, max_heaps: _Int | None = None, **limits: Unpack[Limits]) -> Sequence:
        """All the Grundy values, proved from at most `max_heaps` of them, or else `NotSettledError`."""

@final
class OctalGame:
    """The rules of an octal game: `OctalGame("0.77")` is Kayles. For a position, see `OctalHeap`."""
    def __new__(cls, code: str) -> Self: ...
    @staticmethod
    def grundys_game() -> OctalGame:
        """Grundy's game: split a heap into two of different sizes."""
    def values(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The Grundy values of the heaps from 0 to `count - 1`."""
    def chart(self, count: _Int, *, title: str | None = None, **limits: Unpack[Limits]) -> Figure:
        """A chart of the first `count` Grundy values."""
    def value(self, heap: _Int, **limits: Unpack[Limits]) -> int:
        """The Grundy value of one heap, of any size if there is a period."""
    def period(self, **limits: Unpack[Limits]) -> Period:
        """The least preperiod and period of the Grundy values, proved. Set a timeout: there may be none."""
    def sequence(self, **limits: Unpack[Limits]) -> Sequence:
        """All the Grundy values, proved."""

@final
class BreakGame:
    """The rules of a take-and-break game: `BreakGame("4.[3]")` is Lasker's Nim.

    The digits are hexadecimal, with `!` for unequal heaps and `[]` around digits that repeat. For a
    position, see `BreakHeap`.
    """
    def __new__(cls, code: str) -> Self: ...
    def values(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The Grundy values of the heaps from 0 to `count - 1`."""
    def chart(self, count: _Int, *, title: str | None = None, **limits: Unpack[Limits]) -> Figure:
        """A chart of the first `count` Grundy values."""
    def value(self, heap: _Int, **limits: Unpack[Limits]) -> int:
        """The Grundy value of one heap, of any size if there is a period."""
    def period(self, **limits: Unpack[Limits]) -> SaltusPeriod:
        """The least preperiod, period and saltus of the Grundy values, proved."""
    def sequence(self, **limits: Unpack[Limits]) -> Sequence:
        """All the Grundy values, proved."""

@final
class HeapGame:
    """The rules of an impartial heap game, as a function.

    `function(n)` returns or yields what each move from a heap of `n` tokens leaves: a smaller heap,
    or a tuple of them. It must give the same moves each time. `game(n)` is a position. Two games are
    equal only if they are the same one.
    """
    def __new__(cls, function: _HeapFunction, name: str | None = None) -> Self: ...
    def values(self, count: _Int, **limits: Unpack[Limits]) -> list[int]:
        """The Grundy values of the heaps from 0 to `count - 1`."""
    def chart(self, count: _Int, *, title: str | None = None, **limits: Unpack[Limits]) -> Figure:
        """A chart of the first `count` Grundy values."""
    def value(self, heap: _Int, **limits: Unpack[Limits]) -> int:
        """The Grundy value of one heap."""
    def predict(self, count: _Int, **limits: Unpack[Limits]) -> Prediction | None:
        """The pattern that the first `count` values seem to follow, or None. It is not proved."""
    def __call__(self, size: _Int, **limits: Unpack[Limits]) -> Heap: ...

@final
class Sequence:
    """A head, and then a cycle that repeats for ever, each term growing by its increment.

    `sequence[n]` is a term, however far on. Iteration does not end, unless the cycle is empty.
    """
    def __new__(cls, text: str) -> Self: ...
    @staticmethod
    def predict(terms: Iterable[_Int], **limits: Unpack[Limits]) -> Prediction | None:
        """The pattern that these terms seem to follow, or None. It is observed, and not proved."""
    @property
    def head(self) -> list[int]:
        """The terms before the cycle."""
    @property
    def cycle(self) -> list[int]:
        """The terms of the first pass through the cycle."""
    @property
    def increments(self) -> list[int]:
        """What each term of the cycle gains in each pass."""
    def chart(self, count: _Int, *, title: str = "") -> Figure:
        """A chart of the first `count` terms."""
    def __getitem__(self, index: _Int, /) -> int: ...

def ward(bound: _Int, **limits: Unpack[Limits]) -> WardTally:
    """Tests Ward's conjecture on the periods of all sets of three moves up to `bound`."""

def two_heap_table(
    function: Callable[[int, int], Iterable[tuple[int, int]]],
    rows: _Int,
    cols: _Int,
    **limits: Unpack[Limits],
) -> TwoHeapTable:
    """The Grundy values of a game on two heaps, for `a < rows` and `b < cols`.

    `function(a, b)` returns or yields the pair that each move leaves, which has fewer tokens in all.
    """

# Transfinite games

@disjoint_base
class TransfinitePosition:
    """A position of an impartial game that may offer infinitely many moves, and still always ends.

    It adds to others of its kind, and to short impartial positions.
    """
    def grundy_value(self, **limits: Unpack[Limits]) -> Ordinal:
        """The least ordinal that is the value of no option."""
    def outcome(self, **limits: Unpack[Limits]) -> Outcome:
        """Who wins with best play."""
    def winning_moves(self, **limits: Unpack[Limits]) -> list[TransfiniteMove]:
        """One winning move in each component that has any."""
    def option_with_value(
        self, value: _Ordinal, **limits: Unpack[Limits]
    ) -> TransfinitePosition | None:
        """An option that has this Grundy value, or None if the rules find none."""
    def has_option(self, option: TransfinitePosition) -> bool:
        """Whether one move leads to `option`."""
    def __add__(self, other: TransfinitePosition | _Summand, /) -> TransfiniteSum: ...
    def __radd__(self, other: TransfinitePosition | _Summand, /) -> TransfiniteSum: ...

@final
class TransfiniteSum(TransfinitePosition):
    """Transfinite and short impartial positions side by side. `a + b` makes one."""
    def __new__(cls, components: Iterable[TransfinitePosition | _Summand]) -> Self: ...
    @property
    def components(self) -> list[TransfinitePosition | Position]:
        """The components, in order."""

@final
class OrdinalNim(TransfinitePosition):
    """Nim on heaps whose sizes are ordinals: `OrdinalNim("w*2", "w + 1", 3)`."""
    def __new__(cls, *heaps: _Ordinal) -> Self: ...
    @property
    def heaps(self) -> tuple[Ordinal, ...]:
        """The size of each heap."""
    def nim_moves(self) -> list[tuple[int, Ordinal]]:
        """Every winning move, as the index of a heap and its new size."""
    def figure(self) -> Figure:
        """The picture, as SVG and TikZ."""

@final
class ResetNim(TransfinitePosition):
    """Take from a heap, then set those to its right to anything: `ResetNim(3, 2, 1)`."""
    def __new__(cls, *heaps: _Int | str) -> Self: ...
    @property
    def heaps(self) -> tuple[int, ...]:
        """The size of each heap."""
    def figure(self) -> Figure:
        """The picture, as SVG and TikZ."""

@final
class RefillNim(TransfinitePosition):
    """Take from a heap, then add anything to those to its right: `RefillNim(1, 3, 1)`."""
    def __new__(cls, *heaps: _Int | str) -> Self: ...
    @property
    def heaps(self) -> tuple[int, ...]:
        """The size of each heap."""
    def figure(self) -> Figure:
        """The picture, as SVG and TikZ."""

@final
class PrimeNim(TransfinitePosition):
    """Reset Nim on the exponents of the primes of one heap: `PrimeNim(30)`."""
    def __new__(cls, heap: _Int | str, **limits: Unpack[Limits]) -> Self: ...
    @property
    def exponents(self) -> list[tuple[int, int]]:
        """Each prime factor with its exponent."""
    def figure(self) -> Figure:
        """The picture, as SVG and TikZ."""

# Games of a fixed length

class FixedLengthGame:
    """The base class of a game that ends after a fixed number of moves, and may be drawn.

    A play is the tuple of the moves so far. A subclass defines `length(self)`, `moves(self, play)`
    and `winner(self, play)`, which gives a `Winner` for a play of the full length. It may define
    `early_winner(self, play)` too. A player with no move loses.
    """
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    def length(self) -> int:
        """The number of moves in a finished play."""
    def moves(self, play: tuple[Any, ...]) -> Iterable[Any]:
        """The legal moves after an unfinished play."""
    def winner(self, play: tuple[Any, ...]) -> Winner:
        """Who has won a play of the full length."""
    def early_winner(self, play: tuple[Any, ...]) -> Winner | None:
        """Who has won a play that ends here, short of the full length. By default none does."""
    def solve(self, play: Iterable[Any] | None = None, **limits: Unpack[Limits]) -> Winner:
        """Who wins with best play after these moves."""
    def best_move(
        self, play: Iterable[Any] | None = None, **limits: Unpack[Limits]
    ) -> tuple[Any, Winner] | None:
        """A best move after these moves, and who then wins. None if the play is over."""

@final
class Fifteen(FixedLengthGame):
    """The players take turns to pick numbers from 1 to 9. Three that add up to 15 win."""
    def __new__(cls) -> Self: ...

@final
class FormulaGame(FixedLengthGame):
    """The players set the variables in turn, and the first wins if every clause holds.

    `FormulaGame(3, [[2, -3], [-2, 3]])`, in which `-3` is the negation of variable 3.
    """
    def __new__(cls, variables: _Int, clauses: Iterable[Iterable[int]]) -> Self: ...
    def first_player_wins(self, **limits: Unpack[Limits]) -> bool:
        """Whether the first player can force every clause. It is quicker than `solve`."""

# Figures

def plot(games: Iterable[_Value] | dict[str, Any], **limits: Unpack[Limits]) -> Figure:
    """Thermographs on one pair of axes, of a list of games or a `dict` from names to games."""

def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Table:
    """A table as LaTeX, Markdown and CSV. Values and numbers are set as formulas, and text stays text."""
