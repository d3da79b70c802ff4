"""Help in finding the bug in someone's own solver. It is imported on first use.

These are the concepts, in the order in which one `check` meets them.

Request    What the user asks for: a day, a solver, the parts, and perhaps their own input.
Solver     The user's program. It is a `Function`, or a `Command` in a copy of its project.
Session    A command's time in that copy and in the sandbox, from a first run on the user's input.
Route      A file in that copy through which each input gets in. A `Candidate` is an input that
           was found in the project, with its routes; one of them is the user's own.
Runner     Runs the solver on one input after another, and keeps the time.
Outcome    What came of one of those: the output, and how it ended. It knows of no answer yet.
Probe      An easy input with known answers. An outcome with those answers is a `Sample`.
Place      Where in the output one part's answer stands. `Evidence` from the samples picks it.
           If the evidence is too weak, there is a `Doubt` in its stead, and the user is asked.
Setup      A solver that is ready to run, with what calibration learns of it: the `Form` in which
           to save inputs, and each part's place.
Trial      The search in one part. It reads each outcome at the place, which makes it a `Run`.
Run        An input, the right answer, and the solver's answer. It has passed or failed.
Twin       A run that passes, on an input that is much like one that fails.
Fault      What is wrong with a solver, as a kind and its facts. An `Obstacle` is a fault that
           keeps it from being judged.
Finding    A fault with the run that shows it, its twin, and the known mistake that fits, if any.
Report     The `Verdict` on one part, with its one finding. The reports together are the `Result`.
Failure    A finding as the user's code sees it: plain values, and its explanation in words.

`aoc23 check 7 -- python day7.py` takes this path. `commands/checking.py` makes the request, and
`check.examine` takes five steps with it, each of which has its folder:

1. `project/` copies the project, and finds the files through which an input can get in.
2. `running/` runs the program there. It finds the user's input by putting nonsense in the place of
   each candidate.
3. `answers/` runs the user's input and the probes, and picks the places.
4. `search/` finds a failing input, shrinks it, gives it a twin, and names the fault.
5. `report/` lays the result out.
"""
