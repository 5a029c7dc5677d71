"""Draws the sample app's screens with Chromium, and writes each with its view tree.

ICONS is the `rounded` folder of the npm package @material-symbols/svg-400 (Apache-2.0).
"""

import argparse
import io
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup
from PIL import Image
from playwright.sync_api import sync_playwright

from companion.core.geometry import Box
from companion.core.screen import Node
from companion.files.tree_xml import write_tree

APP = "com.example.basket"
DENSITY = 3
OUT = Path(__file__).parents[2] / "companion/simulator/sample_app"

_VIEWS = """section => {
  const window = section.querySelector("[data-window]") ?? section;
  const views = [window, ...window.querySelectorAll("[data-view]")];
  const origin = section.getBoundingClientRect();
  return views.map(view => {
    const box = view.getBoundingClientRect();
    const parent = view.parentElement.closest("[data-view]");
    return {
      ...view.dataset,
      package: window.dataset.window,
      parent: view === window ? -1 : Math.max(0, views.indexOf(parent)),
      words: view.children.length ? "" : view.textContent.trim(),
      box: [box.left, box.top - origin.top, box.right, box.bottom - origin.top],
    };
  });
}"""


class DrawnScreen(NamedTuple):
    name: str
    picture: Image.Image
    views: list[dict[str, Any]]


def node(view: dict[str, Any]) -> Node:
    widget = view.get("view", "FrameLayout")
    editable = widget == "EditText"
    return Node(
        Box(*view["box"]).scaled(DENSITY),
        view["parent"],
        class_name="android.view.View" if widget == "View" else f"android.widget.{widget}",
        package=view["package"] or APP,
        resource_id=f"{APP}:id/{view['id']}" if "id" in view else "",
        text="" if editable else view["words"],
        hint=view["words"] if editable else "",
        description=view.get("description", ""),
        input_type=int(view.get("input", 0)),
        editable=editable,
        clickable=editable or widget == "Button" or bool(view.get("description")),
    )


def draw_screens(template: Path, icons: Path) -> Iterator[DrawnScreen]:
    """Each <section> of the template is one screen."""
    html = jinja2.Template(template.read_text(encoding="utf-8")).render(
        svg=lambda name: Markup((icons / f"{name}.svg").read_text(encoding="utf-8"))
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 780}, device_scale_factor=DENSITY)
        page.set_content(html)
        for section in page.locator("section").all():
            picture = Image.open(io.BytesIO(section.screenshot())).convert("RGB")
            yield DrawnScreen(section.evaluate("s => s.id"), picture, section.evaluate(_VIEWS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path, metavar="ICONS")
    icons = parser.parse_args().icons
    owners = {}
    for name, picture, views in draw_screens(Path(__file__).with_name("screens.html"), icons):
        picture.save(OUT / f"{name}.png", optimize=True)
        (OUT / f"{name}.xml").write_bytes(write_tree([node(view) for view in views]))
        owners[name] = APP
    (OUT / "tasks.json").write_text(json.dumps(owners, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
