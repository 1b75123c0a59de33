"""What must hold of every picture."""

import itertools

from course_lib.lesson.drawing.labels import note_box


def assert_labels_are_clear(picture, camera, where=None):
    boxes = [(label.words, label.box(camera)) for label in picture.labels]
    if picture.note:
        boxes.append((picture.note, note_box(picture.note, camera)))
    for words, (low, high) in boxes:
        assert (low >= 0).all() and (high <= camera.size).all(), (where, words)
    for (first, a), (second, b) in itertools.combinations(boxes, 2):
        assert ((a[1] <= b[0] + 1) | (b[1] <= a[0] + 1)).any(), (where, first, second)
