"""The html and worksheet editions. Their makers are slow to import, so they wait."""

from nbformat import NotebookNode

from course_tools.editions.request import Files, Order

SETUP = (
    "from course_lib.lesson.drawing.output import export_for_pages\n"
    "export_for_pages()\n"
    "del export_for_pages"
)
# Side by side, so that the folder to hand out does not hold the key.
SHEETS, KEYS = "for_students", "answer_key"


def handout_page(name: str, notebook: NotebookNode, order: Order) -> bytes:
    from course_tools.editions.paper.handout import handout

    return handout(name, notebook, order)


def handout_index(order: Order) -> Files:
    from course_tools.editions.paper.index import index

    return index(order, order.out)


def worksheet_page(name: str, notebook: NotebookNode, order: Order) -> bytes:
    from course_tools.editions.paper.worksheet import worksheet

    return worksheet(name, notebook, order)


def worksheet_index_and_keys(order: Order) -> Files:
    from course_tools.editions.paper.answer_key import answer_key
    from course_tools.editions.paper.index import index

    keys = {
        order.out / KEYS / f"{name}_key.html": answer_key(name, notebook, order)
        for name, notebook in order.lessons.items()
    }
    opening = "<p>Open a worksheet and print it. It fits both A4 and Letter paper.</p>"
    return keys | index(order, order.out / SHEETS, opening)
