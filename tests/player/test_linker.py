import subprocess
from graphlib import CycleError

import pytest

from casewright.player.linker import link


def linked(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return link(folder / "main.js")


def test_each_module_runs_once_in_its_own_scope_after_its_imports(tmp_path):
    script = linked(
        tmp_path,
        main='import {\n  a,\n  twice as b,\n} from "./a.js";\nimport { z } from "./z.js";\n'
        "console.log(a, b(z), typeof own);\n",
        a='import { z } from "./z.js";\nconst own = 1;\nexport const a = z + own;\n'
        "export function twice(n) { return 2 * n; }\n",
        z='const own = 5;\nconsole.log("z");\nexport const z = own;\n',
    )
    run = subprocess.run(["node"], input=script, capture_output=True, text=True, check=True)
    assert run.stdout == "z\n6 10 undefined\n"


@pytest.mark.parametrize("line", ["export let a = 1;", "export default 1;", 'import "./a.js";'])
def test_a_form_that_would_link_wrongly_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"main\.js: the linker does not read"):
        linked(tmp_path, main=f"{line}\n")


def test_a_circle_of_imports_is_refused(tmp_path):
    with pytest.raises(CycleError):
        linked(tmp_path, main='import { a } from "./a.js";\n', a='import { b } from "./main.js";\n')
