"""Kernels that run this environment's Python, whatever else Jupyter knows about."""

from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager


class OwnKernel(KernelSpecManager):
    def _kernel_dirs_default(self) -> list[str]:
        # With nowhere to look, Jupyter falls back on the ipykernel that it can import.
        return []


class LearnerKernel(OwnKernel):
    """Also loads this module as an IPython extension, which leaves no names behind."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(NATIVE_KERNEL_NAME)
        spec.argv = [*spec.argv, f"--IPKernelApp.extra_extensions={__name__}"]
        return spec


def load_ipython_extension(shell: Any) -> None:
    from course_lib.reminders import install

    install()
