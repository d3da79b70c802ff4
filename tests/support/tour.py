"""Runs the tour in a Jupyter kernel. As a script, it saves the tour with its new outputs."""

import base64
import io
from pathlib import Path

import nbclient
import nbformat
from PIL import Image

PATH = Path(__file__).parents[2] / "examples" / "tour.ipynb"


def as_saved():
    return nbformat.read(PATH, as_version=4)


def slimmed(output):
    """Keeps one copy of a picture, with few colours."""
    if picture := output.get("data", {}).get("image/png"):
        Image.open(io.BytesIO(base64.b64decode(picture))).quantize(48).save(
            file := io.BytesIO(), "PNG"
        )
        encoded = base64.b64encode(file.getvalue()).decode()
        output.data = {"image/png": encoded, "text/plain": output.data["text/plain"]}
    return output


def run_afresh():
    notebook = as_saved()
    nbclient.execute(notebook, cwd=str(PATH.parent), timeout=120, record_timing=False)
    notebook.metadata = as_saved().metadata
    for cell in notebook.cells:
        if cell.cell_type == "code":  # progress leaves an empty output behind
            cell.outputs = [slimmed(each) for each in cell.outputs if each.get("data", True)]
    return notebook


if __name__ == "__main__":
    nbformat.write(run_afresh(), PATH)
