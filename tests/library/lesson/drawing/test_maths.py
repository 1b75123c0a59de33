import pytest
import sympy as sp
from sympy.abc import T, a, g, h, s, t, theta, u, v, x

from course_lib.lesson.drawing.maths import Textbook, latex


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        (a * t**2 / 2 + v * t + x, r"x + v\,t + \frac{a\,t^{2}}{2}"),
        (-3 * g * t**2 / 2, r"- \frac{3\,g\,t^{2}}{2}"),
        (T * s * sp.cos(theta), r"s\,T\,\cos{\left(\theta \right)}"),
        (t * (a + x), r"t\,\left(a + x\right)"),
        (x / T - g * T, r"\frac{x}{T} - g\,T"),
        (sp.sqrt(2) * sp.sqrt(h) / sp.sqrt(g), r"\sqrt{\frac{2 h}{g}}"),
        (
            sp.Eq(u**2 - 2 * x * u + a - h, 0),
            r"u^{2} - 2 x\,u + \left(a - h\right) = 0",
        ),
        (sp.Eq(T**2 - T + 1, 0), r"T^{2} - T + 1 = 0"),
        (sp.Eq(sp.sin(T), 0), r"\sin{\left(T \right)} = 0"),
    ],
)
def test_printing(expression, text):
    assert Textbook().doprint(expression) == text


def test_a_function_of_time_does_not_look_like_a_product():
    assert "v(t)" in latex(sp.Function("v")(t).diff(t))


def test_the_sine_of_h_does_not_read_as_sinh():
    h = sp.Symbol("h")
    assert r"\sin(h)" in latex(sp.sin(h)) and r"\cos^{2}(h)" in latex(sp.cos(h) ** 2)
