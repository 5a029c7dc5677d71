"""Draws screens.html with Chromium into eval/cases/screens: pictures, trees and labels.

ICONS is the `outlined` folder of the npm package @material-symbols/svg-400 (Apache-2.0).
"""

import argparse
from pathlib import Path

import yaml

from companion.files.tree_xml import write_tree
from eval.cases import CASES
from tools.sample_app.build import draw_screens, node


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path, metavar="ICONS")
    icons = parser.parse_args().icons
    folder = CASES / "screens"
    labels = {}
    for name, picture, views in draw_screens(Path(__file__).with_name("screens.html"), icons):
        nodes = [node(view) for view in views]
        picture.save(folder / f"{name}.png", optimize=True)
        (folder / f"{name}.xml").write_bytes(write_tree(nodes))
        labels[f"{name}.png"] = [
            {
                "type": data_type,
                "shows": drawn.text or drawn.hint or f"the {view.get('icon')} icon",
                "box": [drawn.box.left, drawn.box.top, drawn.box.right, drawn.box.bottom],
            }
            for view, drawn in zip(views, nodes, strict=True)
            for data_type in view.get("wants", "").split()
        ]
    listed = yaml.safe_dump(labels, sort_keys=False, default_flow_style=None, allow_unicode=True)
    heading = "# Written by `python -m eval.drawing`. Model-labelled.\n"
    (folder / "labels.yaml").write_text(heading + listed, encoding="utf-8")


if __name__ == "__main__":
    main()
