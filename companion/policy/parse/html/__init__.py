"""Reading a web page as its visitor would see it, with every folded section open."""

from companion.policy.parse.html.page import html_page, html_tree

__all__ = ["html_page", "html_tree"]
