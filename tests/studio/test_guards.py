"""Only the studio's own page can write, and only what it has read."""

import io

from PIL import Image

from casewright.studio.guards import LARGEST_CHANGE, TOKEN_HEADER
from tests.studio.running import running
from tests.support.cases import deck, write

WRITES = ("/cases", *(f"/cases/marrow/{name}" for name in ("changes", "history/undo", "pictures")))


def own_headers(studio):
    origin = str(studio.client.base_url).rstrip("/")
    return {"Origin": origin, TOKEN_HEADER: next(studio.states())["token"] or ""}


def test_writes_are_guarded(project, tmp_path_factory, without_pango):
    file = write(project / "cases/marrow/case.yaml", deck())
    original, picture = file.read_bytes(), io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    with running(project, **without_pango) as studio:
        own, post = own_headers(studio), studio.client.post
        version = studio.client.get("/cases/marrow/source").json()["version"]
        asked = {"version": version, "edits": [{"edit": "Fill", "path": ["title"], "value": "New"}]}
        for address in WRITES:
            for headers, status in (
                ({TOKEN_HEADER: own[TOKEN_HEADER]}, 403),
                (own | {"Origin": "null"}, 403),
                (own | {"Origin": own["Origin"] + "0"}, 403),
                ({"Origin": own["Origin"]}, 401),
                (own | {TOKEN_HEADER: own[TOKEN_HEADER][:-1]}, 401),
            ):
                assert post(address, json=asked, headers=headers).status_code == status

        def status_of(name, **request):
            return post(f"/cases/marrow/{name}", headers=own, **request).status_code

        assert status_of("changes", content=b" " * (LARGEST_CHANGE + 1)) == 413
        assert status_of("changes", content=b"[" * 9000) == 400
        assert status_of("changes", json=asked | {"version": "older"}) == 409
        assert file.read_bytes() == original

        assert status_of("changes", json=asked) == 200
        assert status_of("changes", json=asked) == 409
        assert status_of("history/undo", json={}) == 200
        assert file.read_bytes() == original
        assert status_of("history/redo", json={}) == 200
        theirs = write(file, deck() | {"title": "Theirs"}).read_bytes()
        assert status_of("history/undo", json={}) == 422
        assert file.read_bytes() == theirs

        place = {"path": '["cards", 0, "image"]', "name": "../../x.html"}
        outside, images = tmp_path_factory.mktemp("outside"), file.with_name("images")
        images.symlink_to(outside)
        assert status_of("pictures", params=place, content=picture.getvalue()) == 422
        assert list(outside.iterdir()) == []
        images.unlink()
        write(images / "x.png", "Not ours.")
        assert status_of("pictures", params=place, content=b"No picture.") == 422
        assert status_of("pictures", params=place, content=picture.getvalue()) == 200
        assert sorted(each.name for each in images.iterdir()) == ["x-2.png", "x.png"]
        assert (images / "x.png").read_text() == "Not ours."

    with running(project, "--read-only", **without_pango) as studio:
        for address in WRITES:
            assert (
                studio.client.post(address, json={}, headers=own_headers(studio)).status_code == 403
            )
