"""Compiles the search with mypyc when a wheel is built. All else is in pyproject.toml."""

from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED = (
    "rules/ai/budget.py",
    "rules/ai/search.py",
    "rules/ai/table.py",
    "rules/*/engine.py",
    "rules/*/table_engine.py",
    "rules/dots/chains.py",
    "rules/dots/network.py",
    "rules/dots/solver.py",
    "rules/mancala/solver.py",
    "rules/morris/evaluation.py",
    "rules/morris/rings.py",
    "rules/puzzles/prover.py",
)


class CompileSearch(build_ext):
    def run(self) -> None:
        # Compiled files in a source tree would hide every later edit to their source.
        if self.editable_mode or self.inplace:
            return
        from mypyc.build import mypycify

        sources = sorted(str(path) for pattern in COMPILED for path in Path().glob(pattern))
        self.distribution.ext_modules = mypycify(
            ["--follow-imports=skip", "--cache-dir=build/mypy", *sources],
            group_name="rules.ai.native",
            debug_level="0",
        )
        compiler = build_ext(self.distribution)
        compiler.ensure_finalized()
        try:
            compiler.run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"the search stays plain Python, because it did not compile: {error}")
            # The modules call into each other, so it is all of them or none.
            for output in compiler.get_outputs():
                Path(output).unlink(missing_ok=True)


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(cmdclass={"build_ext": CompileSearch}, distclass=PlatformDistribution)
