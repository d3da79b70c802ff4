"""Time against size."""

from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.race import Result

_COLORS = ["#174882", "#56b4e9", "#009e73", "#e69f00", "#d55e00", "#cc79a7", "#000000"]
_MARKERS = "osD^vP*"


def plot(results: list[Result], title: str, path: Path) -> None:
    figure = Figure(figsize=(10, 4.6), dpi=100, layout="constrained")
    *solvers, reading = dict.fromkeys(max(results, key=lambda r: len(r.seconds)).seconds)
    styles = {
        name: {"color": _COLORS[i % len(_COLORS)], "marker": _MARKERS[i % len(_MARKERS)]}
        for i, name in enumerate(solvers)
    } | {reading: {"color": "grey", "linestyle": "--"}}
    for axes, day in zip(figure.subplots(1, 2, sharey=True), (7, 10), strict=True):
        for name, style in styles.items():
            timed = [r for r in results if r.day == day and name in r.seconds]
            sizes, times = [r.bytes for r in timed], [r.seconds[name] for r in timed]
            axes.loglog(sizes, times, label=name, markersize=4, **style)
        axes.set(title=f"Day {day}", xlabel="bytes of input", ylabel="seconds" if day == 7 else "")
        axes.grid(alpha=0.3)
    figure.legend(
        *axes.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False
    )
    figure.suptitle(title)
    figure.savefig(path)
