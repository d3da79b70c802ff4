"""Help in finding the bug in someone's own solver. It is imported on first use.

These are the concepts, in the order in which one `check` meets them.

Request    What the user asks for: a day, a solver, the parts, and perhaps their own input.
Solver     The user's program. It is a `Function`, or a `Command` in a copy of its project.
Session    A command's time in that copy, from a first run on the user's input to a last one.
Route      A file in that copy through which each input gets in. A `Candidate` is an input that
           was found in the project, with its routes; one of them is the user's own.
Runner     Runs the solver on one input after another, and keeps the time.
Outcome    What came of one of those: the output, and how it ended. It knows of no answer yet.
Probe      An easy input with known answers. An outcome with those answers is a `Sample`.
Place      Where in the output one part's answer stands. `Evidence` from the samples picks it.
           If the evidence is too weak, there is a `Doubt` in its stead, and the user is asked.
Setup      What calibration learns: the `Form` in which to save inputs, and each part's place.
           It learns that for a `Task`, which is the request with its solver ready to run.
Trial      The search in one part. It reads each outcome at the place, which makes it a `Run`.
Run        An input, the right answer, and the solver's answer. It has passed or failed.
Twin       A run that passes, on an input that is much like one that fails.
Fault      What is wrong with a solver, as a kind and its facts. An `Obstacle` is a fault that
           keeps it from being judged.
Finding    A fault with the run that shows it, its twin, and the known mistake that fits, if any.
Report     The `Verdict` on one part, with its findings. The reports together are the `Result`.
Failure    A finding as the user's code sees it: plain values, and its explanation in words.

`aoc23 check 7 -- python day7.py` takes this path. `_cli/checking.py` makes the request, and
`check.examine` takes five steps with it:

1. `running/session.py` copies the project, and runs the program there as the user would. It starts
   again if the copy lacks a file, and gives up if a real file changes. It then finds the user's
   input, by putting nonsense in the place of each candidate.
2. `running/calibration.py` runs the user's input and the probes, and `running/find_answer.py`
   picks the places. If a part cannot be judged, `unusable.py` says why, and that is its report.
3. `cards/search.py` or `maze/search.py` finds failing inputs, and shrinks them.
4. `verdict.py` gives each finding a twin, and repeats both runs to be sure of them.
5. `verdict.py` decides the verdict. The session ends with a last run on the user's input.

`_cli/checking.py` then has `words/report.py` put the result into text, and saves the failing input.
"""
