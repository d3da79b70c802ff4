"""Finds every fault of a day 7 solver: first by a survey, then in what that leaves unexplained."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, combinations, count, product, takewhile
from operator import ne
from typing import NamedTuple

from aoc23._cards import HandType
from aoc23._debug.cards.infer_rules import OFFSETS, Survey, Ties
from aoc23._debug.cards.inputs import FULL_SIZE, enlarged, pointed
from aoc23._debug.cards.mistakes import SUMS, TIES, TYPES, singles
from aoc23._debug.cards.model import (
    CLASSES,
    JOKER_ORDER,
    PLAIN_ORDER,
    Game,
    Hand,
    Line,
    class_of,
    lines_of,
    right_tie,
    right_type,
    text_of,
    type_in,
)
from aoc23._debug.day import Finding, Findings
from aoc23._debug.mistake import Mistake, fitting, replays_of
from aoc23._debug.running.runner import Run, Trial
from aoc23._debug.shrinking import shrink, without_runs
from aoc23._solve import generate

_MOST_EXTRA = 150  # random inputs for a quick solver
_MOST_LEFT_OVER = 6  # faults that the survey did not find
_NEEDS_FULL_SIZE = f"It takes only inputs of the puzzle's size, {FULL_SIZE:,} hands."


class _Fault(NamedTuple):
    about: str  # "sum", "type", "tie", "size", "bid" or "other"
    run: Run
    explanation: str
    touched: int | None = None  # how many of the user's own hands


def _inputs(trial: Trial) -> Iterator[str]:
    yield from (text for _, text in pointed())
    if trial.own_run:
        yield trial.own_run.text
    yield from trial.while_bearable(generate(7, seed=seed) for seed in range(4))


def search(trial: Trial) -> Findings:
    extra = takewhile(lambda seed: seed < _MOST_EXTRA and trial.has_time_to_spare(), count())
    texts = chain(_inputs(trial), (generate(7, 40, seed) for seed in extra))
    failure = next((run for run in trial.runs if run.failed), None) or trial.first_failure(texts)
    return _Inquiry(trial).findings() if failure else Findings([])


def _smaller(lines: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
    yield from filter(None, without_runs(lines))
    if 3 < len(lines) <= 8:
        # A comparison that contradicts itself can hide when any one hand is taken away.
        yield from combinations(lines, 2)
    if len(lines) <= 3:
        yield tuple((cards, 10**i) for i, (cards, _) in enumerate(lines))


def _place_in_words(given: float, kinds: Sequence[HandType]) -> str:
    below, above = [k for k in kinds if k < given], [k for k in kinds if k > given]
    if given in kinds:
        return f"as {HandType(int(given))}"
    if below and above:
        return f"between {below[-1]} and {above[0]}"
    return f"above {below[-1]}" if below else f"below {above[0]}"


class _Inquiry:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._part = trial, trial.part
        self._game = cache(partial(Game, part=trial.part))
        self._own = self._game(trial.own_run.text) if trial.own_run else None
        self._survey = Survey(trial)
        self._ties = Ties()
        self._given: dict[tuple[int, ...], tuple[str, float]] = {}  # by class: a hand, its type
        self._set_aside: set[tuple[int, ...]] = set()  # classes with a fault already
        self._faults: list[_Fault] = []

    def findings(self) -> Findings:
        survey = self._survey
        if survey.is_readable:
            self._note_sum()
            self._note_types(CLASSES)
            self._note_ties()
        elif self._needs_full_size():
            return self._at_full_size()
        understood = survey.direction > 0 and self._ties.key and self._ties.is_total
        self._note_left_over(crashes_only=bool(self._faults) and not understood)
        self._name_mistakes()
        own_crash = self._trial.own_run.crash if self._trial.own_run else ""
        self._faults.sort(key=lambda f: (f.about == "size", f.touched == 0, -(f.touched or 0)))
        self._faults.sort(key=lambda fault: not own_crash or fault.run.crash != own_crash)
        findings = [self._finding(fault) for fault in self._faults]
        return Findings(findings, list(self._summary()) if self._given or self._ties.faults else [])

    def _add(self, about: str, hands: Sequence[str], words: str, touched: int | None) -> None:
        if run := self._survey.example(hands):
            self._faults.append(_Fault(about, run, words, touched if self._own else None))

    def _note_sum(self) -> None:
        everyone = len(self._own.hands) if self._own else None
        offset, pair = self._survey.offset, ["23456", "77789"]
        if offset == "from the top":
            words = f"It gives the strongest hand rank {FULL_SIZE:,}, however many there are."
            self._add("size", pair, words, None)
        elif offset != "right":
            self._add("sum", pair, f"It counts its ranks {offset}, and not from 1.", everyone)
        if self._survey.direction < 0:
            words = "It gives rank 1 to the strongest type, and not to the weakest."
            self._add("sum", pair, words, everyone)

    def _own_hands_in(self, classes: Sequence[tuple[int, ...]]) -> int:
        return sum(class_of(hand.cards) in classes for hand in self._own.hands) if self._own else 0

    def _note_types(self, hands: Sequence[str]) -> bool:
        """Classes that go astray together with their whole type are one fault."""
        survey, together = self._survey, defaultdict(list)
        for hand in hands:
            if (given := survey.given_type(hand)) is not None:
                right = type_in(self._part, hand)
                self._given[class_of(hand)] = hand, given
                together[hand if right in survey.trusted else "", right, given].append(hand)
        for (alone, right, given), (hand, *others) in together.items():
            classes = list(map(class_of, [hand, *others]))
            self._set_aside.update(classes)
            place = _place_in_words(given, survey.trusted)
            words = f"It ranks {hand} {place}, but that hand is {right}."
            if not alone and given in survey.trusted:
                words = f"It does not tell {right}, such as {hand}, from {HandType(int(given))}."
            self._add("type", survey.passed_by(hand), words, self._own_hands_in(classes))
        return bool(together)

    def _note_ties(self) -> None:
        self._ties = ties = self._survey.ties()
        if self._survey.direction < 0 and ties.rule == "for the weaker card":
            self._ties = Ties()  # only the types are reversed
            return
        moved = None
        if self._own and ties.key:
            moved = sum(map(ne, self._own.ranked(), self._own.ranked(ties=ties.key)))
        for words, (weak, strong) in ties.faults:
            self._add("tie", [weak, strong], f"{words} So {strong} fails to beat {weak}.", moved)

    def _is_unexplained(self, text: str) -> bool:
        """It differs from what the faults found so far would give."""
        run, game = self._trial.run(text), self._game(text)
        offset = OFFSETS[self._survey.offset](len(game.hands)) * sum(game.bids)
        return run.failed and run.got != game.total(ties=self._ties.key or right_tie) + offset

    def _note_left_over(self, *, crashes_only: bool) -> None:
        trial, crashes = self._trial, set[str]()
        failed = (run for run in trial.runs if (run.crash if crashes_only else run.failed))
        texts = sorted((run.text for run in failed), key=len)
        for text in chain(texts, [] if crashes_only else _inputs(trial)):
            while len(crashes) < _MOST_LEFT_OVER and not trial.is_wary:
                lines = tuple(x for x in lines_of(text) if class_of(x[0]) not in self._set_aside)
                if not lines or not self._is_unexplained(text_of(lines)):
                    break
                if crashes_only and not trial.run(text_of(lines)).crash:
                    break
                lines = self._shrunk(lines)
                run, hands = trial.run(text_of(lines)), [cards for cards, _ in lines]
                readable = self._survey.is_readable and len(hands) <= 3 and not run.crash
                if readable and any(self._note_types([hand]) for hand in hands):
                    continue
                if not run.crash or run.crash not in crashes:
                    self._faults.append(self._described(run, hands))
                crashes.add(run.crash)
                if (
                    len(hands) > 1
                    or not self._survey.is_readable
                    or self._faults[-1].about != "other"
                ):
                    return
                self._set_aside.add(class_of(hands[0]))

    def _shrunk(self, lines: tuple[Line, ...]) -> tuple[Line, ...]:
        trial, first = self._trial, self._trial.run(text_of(lines))

        def fails(fewer: tuple[Line, ...]) -> bool:
            text = text_of(fewer)
            return trial.run(text, risky=True).fails_like(first) and self._is_unexplained(text)

        return (
            lines
            if first.is_large and first.crash == "timed out"
            else shrink(lines, _smaller, fails)
        )

    def _described(self, run: Run, hands: list[str]) -> _Fault:
        if not run.is_large and self._trial.run(enlarged(run.text), risky=True).passed:
            words = f"It is right on these hands among {FULL_SIZE:,}, but not on so few."
            return _Fault("size", run, words)
        if len(hands) == 1 and self._survey.run(hands).passed:
            bid = lines_of(run.text)[0][1]
            return _Fault("bid", run, f"It is right on this hand with a bid of 1, but not {bid}.")
        if len(hands) == 1 and self._survey.is_readable:
            words = f"It goes wrong on the hand {hands[0]} alone, which is "
            touched = self._own_hands_in([class_of(hands[0])]) if self._own else None
            return _Fault("other", run, f"{words}{type_in(self._part, hands[0])}.", touched)
        if len(hands) == 2 and self._survey.is_readable:
            weak, strong = (hands[i] for i in self._game(run.text).ranked())
            how = {0: "level with", -1: "above", 1: "", None: ""}[
                self._survey.compare(weak, strong)
            ]
            low, high = type_in(self._part, weak), type_in(self._part, strong)
            if how and low == high:
                self._ties = self._ties._replace(rule="by no one rule for all hands", cards="")
                return _Fault("other", run, f"It ranks {weak} {how} {strong}. Both are {low}.")
            if how:
                return _Fault("other", run, f"It ranks {weak} ({low}) {how} {strong} ({high}).")
        return _Fault("other", run, "")

    def _needs_full_size(self) -> bool:
        small = self._survey.run(["77789", "AAAAA", "23456"])
        return self._trial.run(enlarged(small.text)).grade > small.grade

    def _at_full_size(self) -> Findings:
        trial = self._trial
        small = Finding(self._survey.run(["77789", "AAAAA", "23456"]), _NEEDS_FULL_SIZE, (), True)
        texts = trial.while_bearable(map(enlarged, _inputs(trial)))
        own = trial.own_run
        failure = own if own and own.failed else trial.first_failure(texts)
        if not failure:
            return Findings([small])
        large = [run for run in trial.runs if run.is_large]
        mistake = next(
            (m for m, replay in singles(self._part) if self._agrees(replay, large)), None
        )
        words = "Its order can be read off only once it takes inputs of any size."
        return Findings([Finding(failure, f"{fitting(mistake)} {words}".strip()), small])

    def _agrees(self, replay: Callable[[Game], int], runs: Sequence[Run]) -> bool:
        answered = sorted(
            (r for r in runs if r.got is not None), key=lambda r: (r.passed, len(r.text))
        )
        return any(run.failed for run in answered) and all(
            replay(self._game(run.text)) == run.got for run in answered
        )

    def _observed_type(self, hand: Hand) -> float:
        return self._given.get(class_of(hand.cards), ("", hand.type))[1]

    def _fitting_mistakes(self) -> dict[str, Mistake | None]:
        """By what they are about. Where none is known, what was seen stands in."""
        runs = self._trial.runs
        for mistake, replay in replays_of(SUMS, self._part):
            if self._agrees(replay, runs):
                return {"whole": mistake}
        types = [(None, right_type), *replays_of(TYPES, self._part), (None, self._observed_type)]
        ties = [
            (None, right_tie),
            *replays_of(TIES, self._part),
            (None, self._ties.key or right_tie),
        ]
        for (of_type, type_rule), (of_tie, tie_rule) in product(types, ties):
            if self._agrees(partial(Game.total, types=type_rule, ties=tie_rule), runs):
                return {"type": of_type, "tie": of_tie}
        return {}

    def _name_mistakes(self) -> None:
        """Faults that one known mistake accounts for become one."""
        for about, mistake in self._fitting_mistakes().items():
            covered = [f for f in self._faults if about in ("whole", f.about) and f.about != "size"]
            covered = covered or [
                fault for fault in self._faults if fault.about in ("other", "bid")
            ]
            if not mistake or not covered:
                continue
            counts = [fault.touched for fault in covered if fault.touched is not None]
            first = max(covered, key=lambda fault: fault.touched or 0)
            touched = (sum if about == "type" else max)(counts) if counts else None
            named = _Fault("named", first.run, first.explanation + fitting(mistake), touched)
            self._faults = [named, *(fault for fault in self._faults if fault not in covered)]

    def _finding(self, fault: _Fault) -> Finding:
        words = fault.explanation.strip()
        if fault.touched is not None:
            many = f"{fault.touched:,}" if fault.touched else "none"
            words += f" This concerns {many} of your hands."
        return Finding(fault.run, words, is_assumption=fault.about == "size")

    def _summary(self) -> Iterator[str]:
        rows = [("hands like", "it ranks them", "they are")]
        for hand, given in self._given.values():
            place = _place_in_words(given, self._survey.trusted)
            rows.append((hand, place, str(type_in(self._part, hand))))
        width = max(len(row[1]) for row in rows)
        yield "Its own rules, read off its totals:"
        yield from (f"  {a:12}{b:{width}}  {c}" for a, b, c in rows if self._given)
        sound = sum(class_of(hand) not in self._set_aside for hand in CLASSES)
        yield f"  types       right in {sound} of the {len(CLASSES)} classes of hand"
        right = " ".join(JOKER_ORDER if self._part == 2 else PLAIN_ORDER)
        if cards := self._ties.cards:
            differs = cards not in (right, right.replace("J ", ""))
            yield f"  cards       {cards}" + f"  (should be {right})" * differs
        yield f"  ties        {self._ties.rule}"
